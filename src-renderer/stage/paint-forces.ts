import {
  boundsOverlap,
  centreOf,
  cornersOf,
  grow,
  unite,
  type Bounds,
} from '../../src-shared/math/bounds.ts';
import { add, length, subtract, withLength, type Vec } from '../../src-shared/math/vec.ts';
import { fieldOf, fieldVectorOf, movedBy, responseModeOf } from '../../src-shared/model/forces.ts';
import { familyOf, groupsAround, hasFlag, withMembers } from '../../src-shared/model/groups.ts';
import { objectsOfType, type Level, type Prop, type SceneObject } from '../../src-shared/model/scene.ts';
import { dot, isolated, line, paint, tracePolygon, type Canvas } from '../art/pen.ts';
import { THEME } from '../art/theme.ts';
import { pixels, visibleBounds } from '../state/camera.ts';
import { placedFigure } from '../art/figures.ts';
import { memoLast } from '../state/memo.ts';
import { asShown } from '../state/drag-preview.ts';
import { selectedObjects } from '../state/workspace.ts';
import { drawOutline, drawTag } from './marks.ts';

const { held: FIELD, reach: TARGET } = THEME.physics;
const HALO = '#ffffff';

/** Pixels. */
const SIZE = { arrow: 14, head: 5, frame: 14, badge: 13 };

/** More arrows or links than these at once would hide the level. */
const MOST = { arrows: 150, links: 12 };

interface Field {
  vector: Vec;
  members: SceneObject[];
  /** The members that take this field, and not an inner group's. */
  pulled: SceneObject[];
  /** How many fields deep it goes. Its frame leaves room for theirs. */
  inner: number;
}

function canFall(object: SceneObject): boolean {
  if (object.type !== 'prop') return object.type === 'pig' || object.type === 'stickman';
  return (
    object.roles.motion === 'moving' ||
    object.roles.motion === 'start_still' ||
    responseModeOf(object) !== null
  );
}

const fieldsIn = memoLast((scene: Level['scene']): Field[] =>
  objectsOfType(scene, 'group').flatMap((group) => {
    const vector = fieldVectorOf(group);
    if (!vector) return [];
    const family = familyOf(scene.objects);
    const members = [...withMembers(family, [group.stage_object_id])]
      .map((id) => family.byId.get(id)!)
      .filter((object) => object.type !== 'group' && !hasFlag(family, object, 'hidden'));
    const pulled = members.filter(
      (object) => canFall(object) && fieldOf(family, object.stage_object_id)?.group === group,
    );
    const depthOf = ({ stage_object_id: id }: SceneObject): number =>
      groupsAround(family, id).filter(fieldVectorOf).indexOf(group);
    const inner = members.reduce((deepest, object) => Math.max(deepest, depthOf(object)), 0);
    return members.length > 0 ? { vector, members, pulled, inner } : [];
  }),
);

function boundsShown(objects: SceneObject[], { assets }: Level): Bounds {
  return unite(objects.map((object) => placedFigure(asShown(object), assets).bounds));
}

function drawArrow(canvas: Canvas, from: Vec, to: Vec, colour: string, widthPixels: number): void {
  const [backX, backY] = withLength(subtract(from, to), pixels(SIZE.head));
  const head = [add(to, [backX - backY, backY + backX]), to, add(to, [backX + backY, backY - backX])];
  for (const points of [[from, to], head]) line(canvas, points, colour, pixels(widthPixels));
}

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
  for (const bounds of inView.length > MOST.arrows ? [] : inView) {
    drawPull(canvas, centreOf(bounds), vector, HALO, 3.5);
    drawPull(canvas, centreOf(bounds), vector, FIELD, 1.5);
  }
  drawTag(canvas, String(Math.round(length(vector))), frame.min, [SIZE.badge + 2, -SIZE.badge - 10]);
  const badge = add(frame.min, [0, -pixels(SIZE.badge - 1)]);
  dot(canvas, badge, pixels(SIZE.badge), FIELD, HALO, pixels(1.5));
  drawPull(canvas, badge, vector, HALO, 2);
}

/** From a prop to what its response moves. */
function drawLink(canvas: Canvas, level: Level, prop: Prop): void {
  const moved = movedBy(prop, familyOf(level.scene.objects)).filter((object) => object !== prop);
  if (moved.length === 0) return;
  for (const object of moved.slice(0, MOST.arrows))
    drawOutline(canvas, placedFigure(asShown(object), level.assets), TARGET, 2, true);
  const [from, to] = [centreOf(boundsShown([prop], level)), centreOf(boundsShown(moved, level))];
  drawArrow(canvas, from, to, HALO, 4);
  drawArrow(canvas, from, to, TARGET, 2);
  dot(canvas, from, pixels(3.5), TARGET, HALO, pixels(1));
}

/** In EDIT: each group's gravity field, and the movement targets of the selected props. */
export function paintForces(canvas: Canvas, level: Level): void {
  for (const field of fieldsIn(level.scene)) drawField(canvas, level, field);
  const selected = selectedObjects();
  if (selected.length > MOST.links) return;
  for (const object of selected)
    if (object.type === 'prop' && responseModeOf(object)) drawLink(canvas, level, object);
}
