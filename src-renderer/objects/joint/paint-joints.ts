import { rotate, toRadians } from '../../../src-shared/math/angle.ts';
import { add, distance, subtract, type Vec } from '../../../src-shared/math/vec.ts';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import { jointsOn } from '../../../src-shared/model/joint-edits.ts';
import {
  axisOf,
  JOINT_KEYS,
  jointValue,
  spansTwoPoints,
  type JointEnd,
  type PlacedJoint,
} from '../../../src-shared/model/joints.ts';
import { isJoint, JOINT_WIDTH } from '../../../src-shared/model/objects/joint.ts';
import type { Joint, Level } from '../../../src-shared/model/scene.ts';
import { dot, isolated, line, paint, type Canvas } from '../../drawing/pen.ts';
import { THEME } from '../../drawing/theme.ts';
import { isRunning } from '../../editor/commands/command.ts';
import { selectedObjects } from '../../editor/documents/workspace.ts';
import { selectedWithMembers } from '../../editor/selection/selection.ts';
import { HALO, MOST_MARKS } from '../../editor/stage/arrows.ts';
import { pixels } from '../../editor/stage/camera.ts';
import { drawOutline } from '../../editor/stage/marks.ts';
import { asShown } from '../../editor/tools/drag-preview.ts';
import { useFeedback } from '../../editor/tools/tool-state.ts';
import { MOST_WITH_HANDLES } from '../view.ts';
import { placeShown } from './attaching.ts';
import { armHeading, axisPoint, COLOURS, GAUGE, limitPoint, towards } from './gauges.ts';
import { nearestOn } from './places.ts';
import { useJoining } from './tools.ts';

function dashed(canvas: Canvas, points: Vec[], colour: string): void {
  isolated(canvas, () => {
    line(canvas, points, `${HALO}b0`, pixels(4));
    canvas.setLineDash([pixels(4), pixels(4)]);
    line(canvas, points, colour, pixels(1.75));
  });
}

function outlineEnds(canvas: Canvas, level: Level, [a, b]: (JointEnd | null)[]): void {
  if (b) drawOutline(canvas, boundedShapeOf(b, level), COLOURS.b, 2.5);
  if (a) drawOutline(canvas, boundedShapeOf(a, level), COLOURS.a, 2.5);
}

/** The range, and a dashed outline of the first end at each limit. */
function paintLimits(canvas: Canvas, level: Level, joint: Joint, placed: PlacedJoint, limits: Vec): void {
  const { a, from } = placed;
  const shape = boundedShapeOf(a, level);
  for (const limit of limits.filter(Boolean)) {
    const pose =
      joint.kind === 'hinge'
        ? { position: add(from, rotate(subtract(a.position, from), limit)), rotation: a.rotation + limit }
        : { position: towards(a.position, axisOf(joint), limit) };
    drawOutline(canvas, { ...shape, ...pose }, COLOURS.gauge, 1.25, true);
  }
  if (joint.kind === 'hinge') {
    const angles = limits.map((limit) => toRadians(armHeading(placed) + limit));
    canvas.beginPath();
    canvas.moveTo(...from);
    canvas.arc(...from, pixels(GAUGE.arc), Math.min(...angles), Math.max(...angles));
    canvas.closePath();
    return paint(canvas, `${COLOURS.gauge}30`, COLOURS.gauge, pixels(1.5));
  }
  const [least, most] = limits.map((limit) => [
    limitPoint(joint, placed, limit),
    towards(from, axisOf(joint), limit),
  ]);
  line(canvas, [...least!, ...most!.toReversed()], COLOURS.gauge, pixels(1.5));
}

function paintSelected(canvas: Canvas, level: Level, joint: Joint, placed: PlacedJoint): void {
  outlineEnds(canvas, level, [placed.a, placed.b]);
  const limits = jointValue(joint, 'limits');
  if (limits) paintLimits(canvas, level, joint, placed, limits);
  if (JOINT_KEYS[joint.kind].includes('axis'))
    dashed(
      canvas,
      [towards(placed.from, axisOf(joint), -pixels(GAUGE.axis)), axisPoint(joint, placed)],
      COLOURS.gauge,
    );
  if (joint.kind === 'hinge' && distance(placed.from, placed.to) > JOINT_WIDTH / 2)
    dashed(canvas, [placed.from, placed.to], THEME.stage.trouble);
}

/** A pin that lies off one of its objects still holds it, which nothing else on the stage would show. */
function paintTethers(canvas: Canvas, level: Level, { a, b, from }: PlacedJoint): void {
  for (const end of b ? [a, b] : [a]) {
    const nearest = nearestOn(boundedShapeOf(end, level), from);
    if (distance(nearest, from) <= JOINT_WIDTH / 2) continue;
    dashed(canvas, [from, nearest], COLOURS.a);
    dot(canvas, nearest, pixels(3), COLOURS.a, HALO, pixels(1));
  }
}

/** The joints that are selected, or that hold something selected. */
export function jointsOfSelection({ scene }: Level): Joint[] {
  const joints = selectedWithMembers().flatMap((object) =>
    isJoint(object) ? object : jointsOn(object.stage_object_id, scene.objects),
  );
  return [...new Set(joints)];
}

/** What a joint tool would join. */
function paintJoining(canvas: Canvas, level: Level): void {
  const { ends } = useJoining.getState();
  if (!useFeedback.getState().pointer) return;
  outlineEnds(
    canvas,
    level,
    ends.map(({ object }) => object),
  );
  for (const { point } of ends) dot(canvas, point, pixels(3.5), THEME.stage.guide, HALO, pixels(1.5));
}

export function paintJoints(canvas: Canvas, level: Level): void {
  if (isRunning()) return;
  const selected = selectedObjects().length > MOST_WITH_HANDLES ? [] : selectedObjects();
  for (const authored of selectedWithMembers().length > MOST_MARKS ? [] : jointsOfSelection(level)) {
    const joint = asShown(authored);
    const placed = placeShown(joint, level);
    if (placed && selected.includes(authored)) paintSelected(canvas, level, joint, placed);
    if (placed && !spansTwoPoints(joint.kind)) paintTethers(canvas, level, placed);
  }
  paintJoining(canvas, level);
}
