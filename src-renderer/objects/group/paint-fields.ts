import { boundsOverlap, centreOf, cornersOf, grow } from '../../../src-shared/math/bounds.ts';
import { add, length, subtract, withLength, type Vec } from '../../../src-shared/math/vec.ts';
import { fieldOf, fieldVectorOf } from '../../../src-shared/model/forces.ts';
import { hierarchyOf, groupsAround, hasFlag, withMembers } from '../../../src-shared/model/groups.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import { actorOf } from '../../../src-shared/model/objects/index.ts';
import { objectsOfType, type Level, type SceneObject } from '../../../src-shared/model/scene.ts';
import { dot, isolated, paint, tracePolygon, type Canvas } from '../../drawing/pen.ts';
import { THEME } from '../../drawing/theme.ts';
import { isRunning } from '../../editor/commands/command.ts';
import { memoLast } from '../../editor/memo.ts';
import { boundsShown, drawArrow, HALO, MOST_MARKS } from '../../editor/stage/arrows.ts';
import { pixels, visibleBounds } from '../../editor/stage/camera.ts';
import { drawTag } from '../../editor/stage/marks.ts';

const FIELD = THEME.physics.held;

/** Pixels. */
const SIZE = { arrow: 14, frame: 14, badge: 13 };

interface Field {
  vector: Vec;
  members: SceneObject[];
  /** The members that take this field, and not an inner group's. */
  pulled: SceneObject[];
  /** How many levels of fields are nested inside it. Its frame leaves room for theirs. */
  inner: number;
}

function canFall(object: SceneObject): boolean {
  const actor = actorOf(object);
  return actor !== undefined && actor.kind !== 'bird' && actor.pushable;
}

const fieldsIn = memoLast((scene: Level['scene']): Field[] =>
  objectsOfType(scene, 'group').flatMap((group) => {
    const vector = fieldVectorOf(group);
    if (!vector) return [];
    const hierarchy = hierarchyOf(scene.objects);
    const members = [...withMembers(hierarchy, [group.stage_object_id])]
      .map((id) => hierarchy.byId.get(id)!)
      .filter((object) => !isGroup(object) && !hasFlag(hierarchy, object, 'hidden'));
    const pulled = members.filter(
      (object) => canFall(object) && fieldOf(hierarchy, object.stage_object_id)?.group === group,
    );
    const depthOf = ({ stage_object_id: id }: SceneObject): number =>
      groupsAround(hierarchy, id).filter(fieldVectorOf).indexOf(group);
    const inner = members.reduce((deepest, object) => Math.max(deepest, depthOf(object)), 0);
    return members.length > 0 ? { vector, members, pulled, inner } : [];
  }),
);

/** An arrow about a point, or a ring for a field that does not pull. */
function drawPull(canvas: Canvas, centre: Vec, vector: Vec, colour: string, widthPixels: number): void {
  const half = withLength(vector, pixels(SIZE.arrow / 2));
  if (length(vector) > 0) drawArrow(canvas, subtract(centre, half), add(centre, half), colour, widthPixels);
  else dot(canvas, centre, pixels(SIZE.arrow / 4), 'transparent', colour, pixels(widthPixels));
}

function drawField(canvas: Canvas, level: Level, { vector, members, pulled, inner }: Field): void {
  const view = visibleBounds();
  const frame = grow(boundsShown(members, level), pixels(SIZE.frame + inner * 2 * SIZE.badge));
  if (!boundsOverlap(frame, view)) return;
  isolated(canvas, () => {
    canvas.setLineDash([pixels(7), pixels(5)]);
    tracePolygon(canvas, cornersOf(frame));
    paint(canvas, `${FIELD}0f`, `${FIELD}aa`, pixels(1.25));
  });
  const inView = pulled
    .map((object) => boundsShown([object], level))
    .filter((bounds) => boundsOverlap(bounds, view));
  for (const bounds of inView.length > MOST_MARKS ? [] : inView) {
    drawPull(canvas, centreOf(bounds), vector, HALO, 3.5);
    drawPull(canvas, centreOf(bounds), vector, FIELD, 1.5);
  }
  drawTag(canvas, String(Math.round(length(vector))), frame.min, [SIZE.badge + 2, -SIZE.badge - 10]);
  const badge = add(frame.min, [0, -pixels(SIZE.badge - 1)]);
  dot(canvas, badge, pixels(SIZE.badge), FIELD, HALO, pixels(1.5));
  drawPull(canvas, badge, vector, HALO, 2);
}

/** Each group's gravity field. */
export function paintFields(canvas: Canvas, level: Level): void {
  if (!isRunning()) for (const field of fieldsIn(level.scene)) drawField(canvas, level, field);
}
