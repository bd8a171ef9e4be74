import { boundsOverlap, cornersOf, grow, type Bounds } from '../../../src-shared/math/bounds.ts';
import { nearestOnOutline } from '../../../src-shared/math/outline.ts';
import { polygonsMeet } from '../../../src-shared/math/polygon.ts';
import { toLocal } from '../../../src-shared/math/pose.ts';
import { distance, timesEach, type Vec } from '../../../src-shared/math/vec.ts';
import { artworkBounds } from '../../../src-shared/model/artwork.ts';
import { worldPoints } from '../../../src-shared/model/geometry.ts';
import { hierarchyOf, groupsAround } from '../../../src-shared/model/groups.ts';
import type { PlacedShape } from '../../../src-shared/model/objects/definition.ts';
import { traitsOf } from '../../../src-shared/model/objects/index.ts';
import { isProp } from '../../../src-shared/model/objects/prop.ts';
import { findAsset, type Assets, type Level, type SceneObject } from '../../../src-shared/model/scene.ts';
import { entriesIn, type Entry } from '../documents/scene-index.ts';
import { pixels } from '../stage/camera.ts';

/** The click tolerance, in pixels. */
export const PICK_SLACK = 4;

const isPickable = ({ hidden, locked }: Entry): boolean => !hidden && !locked;

function isOnArtwork(object: SceneObject, assets: Assets, point: Vec): boolean {
  if (!isProp(object)) return false;
  const asset = findAsset(assets, object.asset_id);
  if (!asset || (asset.artwork.length === 0 && asset.image === undefined)) return false;
  const unscaled = timesEach(toLocal(object, point), [1 / object.scale[0], 1 / object.scale[1]]);
  return boundsOverlap(artworkBounds(asset), { min: unscaled, max: unscaled });
}

/** Zero for a point inside the shape. */
export function gapTo(shape: PlacedShape, point: Vec): number {
  const local = toLocal(shape, point);
  return distance(nearestOnOutline(shape.outline, local), local);
}

/** A joint's pin is small, so it is preferred to what it lies on. A rope gives way to the objects that it ends in. */
function handicapOf({ object, shape }: Entry, slack: number): number {
  if (!traitsOf(object).linked) return 0;
  return shape.outline.type === 'circle' ? -slack / 2 - Number.EPSILON : Number.EPSILON;
}

/**
 * The objects at a point, front to back. Direct hits come before those that are only within `slack`. If there are
 * neither, the box around a prop's artwork counts, such as a bench's back. Markers, which cover other objects, come
 * last.
 */
export function objectsAt(level: Level, point: Vec, slack = pixels(PICK_SLACK)): SceneObject[] {
  const near = entriesIn(level, grow({ min: point, max: point }, slack), isPickable).reverse();
  const hits = near
    .flatMap((entry) => {
      const gap = gapTo(entry.shape, point);
      return gap <= slack ? { object: entry.object, gap: gap + handicapOf(entry, slack) } : [];
    })
    .sort((a, b) => a.gap - b.gap)
    .map(({ object }) => object);
  const solids = hits.filter((object) => !traitsOf(object).marker);
  const drawn =
    solids.length > 0
      ? []
      : near.map(({ object }) => object).filter((object) => isOnArtwork(object, level.assets, point));
  return [...solids, ...drawn, ...hits.filter((object) => traitsOf(object).marker)];
}

function encloses(outer: Bounds, { min, max }: Bounds): boolean {
  return min[0] >= outer.min[0] && min[1] >= outer.min[1] && max[0] <= outer.max[0] && max[1] <= outer.max[1];
}

/** The objects that a marquee selects: all that it touches, but a background object only if it is enclosed. */
export function objectsIn(level: Level, area: Bounds): SceneObject[] {
  const isTaken = ({ object, shape }: Entry): boolean =>
    encloses(area, shape.bounds) ||
    (!traitsOf(object).background &&
      boundsOverlap(area, shape.bounds) &&
      polygonsMeet(cornersOf(area), worldPoints(shape)));
  return entriesIn(level, area, (entry) => isPickable(entry) && isTaken(entry)).map(({ object }) => object);
}

/**
 * Returns a function that gives the id that clicking an object selects. That is its outermost group, not counting the
 * groups around `selection`, which the designer has entered.
 */
export function pickerFor({ scene }: Level, selection: string[]): (object: SceneObject) => string {
  const hierarchy = hierarchyOf(scene.objects);
  const entered = new Set(selection.flatMap((id) => groupsAround(hierarchy, id)));
  return (object) =>
    (groupsAround(hierarchy, object.stage_object_id).findLast((group) => !entered.has(group)) ?? object)
      .stage_object_id;
}
