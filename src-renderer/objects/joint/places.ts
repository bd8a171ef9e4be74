// Where on the stage a joint can be fixed, and to what.
import { direction } from '../../../src-shared/math/angle.ts';
import { boundsOf, grow } from '../../../src-shared/math/bounds.ts';
import { nearestOnOutline } from '../../../src-shared/math/outline.ts';
import { edgesOf, type Segment } from '../../../src-shared/math/polygon.ts';
import { toLocal, toWorld } from '../../../src-shared/math/pose.ts';
import { roundPair } from '../../../src-shared/math/scalar.ts';
import { add, distance, mix, times, type Vec } from '../../../src-shared/math/vec.ts';
import { boundedShapeOf, worldPoints } from '../../../src-shared/model/geometry.ts';
import { isJointEnd, type JointEnd } from '../../../src-shared/model/joints.ts';
import type { Attachment } from '../../../src-shared/model/links.ts';
import { objectLabel } from '../../../src-shared/model/naming.ts';
import type { PlacedShape } from '../../../src-shared/model/objects/definition.ts';
import { isTerrain } from '../../../src-shared/model/objects/terrain.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { entriesIn } from '../../editor/documents/scene-index.ts';
import { pixels } from '../../editor/stage/camera.ts';
import { gapTo, PICK_SLACK } from '../../editor/tools/picking.ts';
import { GRID_STEP, snapsWith } from '../../editor/tools/snapping.ts';
import type { Pointer } from '../../editor/tools/tool.ts';

/** Pixels within which a centre or a corner attracts. */
const PULL = 8;

/** Units. Two things that only touch at a point can still be pinned there. */
export const TOUCHING = 2;

/** The corners of an outline with more than this many, such as a traced one, are too close together to aim at. */
const MOST_CORNERS = 16;

/** What lies within `reach` of a point, nearest first and then front to back. Locked objects can be joined too. */
export function objectsNear(level: Level, point: Vec, reach: number): SceneObject[] {
  return entriesIn(level, grow(boundsOf([point]), reach), ({ hidden }) => !hidden)
    .reverse()
    .map(({ object, shape }) => ({ object, gap: gapTo(shape, point) }))
    .filter(({ gap }) => gap <= reach)
    .sort((a, b) => a.gap - b.gap)
    .map(({ object }) => object);
}

export function endsNear(level: Level, point: Vec, reach = pixels(PICK_SLACK)): JointEnd[] {
  return objectsNear(level, point, reach).filter(isJointEnd);
}

export function nearestOn(shape: PlacedShape, point: Vec): Vec {
  return toWorld(shape, nearestOnOutline(shape.outline, toLocal(shape, point)));
}

/** Its corners, the middles of a box's sides, and the top, bottom and sides of a ball. */
function rimPoints(object: SceneObject, shape: PlacedShape): Vec[] {
  const { outline, position } = shape;
  if (outline.type === 'circle')
    return [0, 90, 180, 270].map((degrees) => add(position, times(direction(degrees), outline.radius)));
  const corners = worldPoints(shape);
  if (outline.type === 'box') return [...corners, ...edgesOf(corners).map(([a, b]) => mix(a, b, 0.5))];
  return isTerrain(object) || corners.length <= MOST_CORNERS ? corners : [];
}

/** The centre or corner of these objects that attracts the pointer. A centre pulls harder, as a thin plank needs. */
export function landmarkNear(level: Level, pointer: Pointer, among?: SceneObject[]): Vec | undefined {
  if (!snapsWith(pointer)) return undefined;
  const { world } = pointer;
  const objects = among ?? objectsNear(level, world, pixels(PULL));
  const marks = objects
    .filter((object) => isJointEnd(object) || isTerrain(object))
    .flatMap((object) => {
      const shape = boundedShapeOf(object, level);
      const rim = rimPoints(object, shape).map((point) => ({ point, weight: 1 }));
      return isTerrain(object) ? rim : [{ point: shape.position, weight: 0.5 }, ...rim];
    })
    .filter(({ point }) => distance(point, world) <= pixels(PULL))
    .sort((a, b) => distance(a.point, world) * a.weight - distance(b.point, world) * b.weight);
  return marks[0] && roundPair(marks[0].point);
}

export function rounded([x, y]: Vec, step = 1): Vec {
  return [Math.round(x / step) * step, Math.round(y / step) * step];
}

export interface Place extends Attachment {
  guides: Segment[];
}

/**
 * Where the pointer would fix the end of a rope or a chain. In the open it snaps to be plumb or level with `other`, the
 * other end. Alt fixes it to the world even over an object.
 */
export function placeUnder(level: Level, pointer: Pointer, other?: Attachment): Place {
  const { world } = pointer;
  const [object = null] = pointer.alt ? [] : endsNear(level, world);
  const landmark = landmarkNear(level, pointer, object ? [object] : undefined);
  if (landmark) return { object, point: landmark, guides: [] };
  const free = object ? rounded(nearestOn(boundedShapeOf(object, level), world)) : rounded(world);
  if (!snapsWith(pointer)) return { object, point: free, guides: [] };

  const point = object ? free : rounded(world, GRID_STEP);
  const axis = ([0, 1] as const).find(
    (each) => other && Math.abs(other.point[each] - world[each]) <= pixels(PULL),
  );
  if (!other || axis === undefined) return { object, point, guides: [] };
  const aligned = point.with(axis, other.point[axis]) as Vec;
  return { object, point: aligned, guides: [[other.point, aligned]] };
}

/** Such as "Plank to the world". */
export function endsText(level: Level, ...ends: (JointEnd | null)[]): string {
  if (ends.length > 1 && ends.every((end) => !end)) return 'Both ends on the world';
  const names = ends.map((end) => (end ? objectLabel(end, level) : 'the world'));
  return (ends[0] ? names : names.toReversed()).join(' to ');
}
