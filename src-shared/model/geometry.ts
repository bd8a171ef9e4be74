import { boundsOf, type Bounds } from '../math/bounds.ts';
import { outlinePoints } from '../math/outline.ts';
import { toWorld } from '../math/pose.ts';
import type { Vec } from '../math/vec.ts';
import type { LevelView, PlacedShape } from './objects/definition.ts';
import { definitionOf, traitsOf } from './objects/index.ts';
import type { Assets, Catalogue, SceneObject } from './scene.ts';
import { NO_TUNING } from './tuning.ts';

export function shapeOf(object: SceneObject, level: LevelView): PlacedShape {
  return definitionOf(object).shape(object, level);
}

/** For an object that is in no level, such as a library tile's. */
export function viewOfAssets(assets: Assets, tuning = NO_TUNING): LevelView {
  return { scene: { objects: [] }, assets, tuning };
}

export interface BoundedShape extends PlacedShape {
  bounds: Bounds;
}

const knownShapes = new WeakMap<SceneObject, Catalogue & { objects: unknown; shape: BoundedShape }>();

/** Objects are immutable, so each one's geometry is worked out once. */
export function boundedShapeOf(object: SceneObject, level: LevelView): BoundedShape {
  const objects = traitsOf(object).linked ? level.scene.objects : null;
  const known = knownShapes.get(object);
  const { assets, tuning } = level;
  if (known?.assets === assets && known.tuning === tuning && known.objects === objects) return known.shape;
  const placed = shapeOf(object, level);
  const shape = { ...placed, bounds: worldBounds(placed) };
  knownShapes.set(object, { assets, tuning, objects, shape });
  return shape;
}

export function worldPoints(shape: PlacedShape): Vec[] {
  return outlinePoints(shape.outline).map((point) => toWorld(shape, point));
}

export function worldBounds(shape: PlacedShape): Bounds {
  return boundsOf(worldPoints(shape));
}

/** The world is open at the top. */
export function isOutsideWorld([x, y]: Vec, size: Vec, margin: number): boolean {
  return x < -margin || x > size[0] + margin || y > size[1] + margin;
}
