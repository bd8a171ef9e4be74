import { create } from 'zustand';
import { boundsOverlap, boundsOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import { mix, type Vec } from '../../../src-shared/math/vec.ts';
import { formatScore } from '../../../src-shared/model/format-score.ts';
import type { JointView } from '../../../src-shared/sim/joints/view.ts';
import { gearRadius } from '../../drawing/contraptions/hardware.ts';
import { lineOfJoint } from '../../drawing/contraptions/joint-look.ts';
import { LOAD_RAMP, shadeOf } from '../../drawing/heat.ts';
import { line, paint, traceEllipse, type Canvas } from '../../drawing/pen.ts';
import { liveJoints, type LiveJoint } from '../../drawing/runs/live-contraptions.ts';
import { THEME } from '../../drawing/theme.ts';
import { currentSelection } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { pixels, visibleBounds } from '../../editor/stage/camera.ts';
import { drawTag } from '../../editor/stage/marks.ts';
import { useFeedback } from '../../editor/tools/tool-state.ts';
import { jointAt } from './live-picking.ts';

/** While it is off, only the selected joint and the one under the pointer show their loads. */
export const useJointLoads = create(() => ({ shown: true }));

/** With more joints than this in view, figures for all would hide the level. */
const FEW = 6;

/** Pixels: a figure's place beside its joint, its height, and about the width of one of its characters. */
const TAG = { offset: [14, -30] as Vec, height: 24, character: 7 };

export function formatNewtons(load: number): string {
  return `${load < 9.95 ? load.toFixed(1) : formatScore(Math.round(load))} N`;
}

export function loadText({ spec, load, peakLoad, broken }: JointView): string {
  const peak = `peak ${formatNewtons(peakLoad ?? 0)}`;
  if (broken) return `Broken · ${peak}`;
  const share = spec.breaksAt === null ? '' : ` of ${formatNewtons(spec.breaksAt)}`;
  return `${formatNewtons(load ?? 0)}${share} · ${peak}`;
}

/** The joints that get a figure, the most wanted first. Of many, only the one with the highest peak gets one unasked. */
export function jointsToLabel<Joint extends { view: JointView }>(
  inView: Joint[],
  asked: string[],
  showsAll: boolean,
): Joint[] {
  const isAsked = ({ view }: Joint): boolean => asked.includes(view.spec.id);
  const others = inView
    .filter((joint) => showsAll && !joint.view.broken && !isAsked(joint))
    .sort((a, b) => (b.view.peakLoad ?? 0) - (a.view.peakLoad ?? 0));
  return [...inView.filter(isAsked), ...others.slice(0, inView.length <= FEW ? FEW : 1)];
}

function middleOf({ look }: LiveJoint): Vec {
  const points = lineOfJoint(look);
  const middle = (points.length - 1) / 2;
  return mix(points[Math.floor(middle)]!, points[Math.ceil(middle)]!, 0.5);
}

/** A line along a rope, or a ring round a pin. */
function drawMark(canvas: Canvas, { look }: LiveJoint, colour: string): void {
  const points = lineOfJoint(look);
  const edge = `${THEME.stage.ink}b0`;
  if (points.length > 1) line(canvas, points, edge, pixels(4.5));
  else {
    traceEllipse(
      canvas,
      look.from,
      (look.spec.motor ? gearRadius(look.boltRadius) : look.boltRadius) + pixels(3),
    );
    paint(canvas, undefined, edge, pixels(4.5));
  }
  paint(canvas, undefined, colour, pixels(3));
}

/** Leaves out a figure that would cover an earlier one. */
function drawFigures(canvas: Canvas, joints: LiveJoint[]): void {
  const taken: Bounds[] = [];
  for (const joint of joints) {
    const [text, [x, y]] = [loadText(joint.view), middleOf(joint)];
    const box: Bounds = {
      min: [x, y],
      max: [x + pixels(text.length * TAG.character), y + pixels(TAG.height)],
    };
    if (taken.some((other) => boundsOverlap(box, other))) continue;
    taken.push(box);
    drawTag(canvas, text, [x, y], TAG.offset);
  }
}

/** Colours each joint that can break by its share of its breaking load, and gives figures in newtons. */
export function paintJointLoads(canvas: Canvas): void {
  const { session } = usePlay.getState();
  if (!session?.joints.length) return;
  const { shown } = useJointLoads.getState();
  const [{ pointer }, area] = [useFeedback.getState(), visibleBounds()];
  const inView = liveJoints(session).filter(({ look }) =>
    boundsOverlap(boundsOf([look.from, look.to]), area),
  );
  const hovered = pointer && jointAt(inView, pointer);
  const asked = [...(hovered ? [hovered] : []), ...currentSelection()];
  for (const joint of inView) {
    const { spec, load, broken } = joint.view;
    const isAsked = asked.includes(spec.id);
    if (broken) continue;
    if (spec.breaksAt !== null && (shown || isAsked))
      drawMark(canvas, joint, shadeOf(LOAD_RAMP, load ?? 0, spec.breaksAt).fill);
    else if (isAsked) drawMark(canvas, joint, THEME.stage.selection);
  }
  drawFigures(canvas, jointsToLabel(inView, asked, shown));
}
