import { boundsOf, type Bounds } from '../math/bounds.ts';
import { outlinePoints } from '../math/outline.ts';
import { toWorld } from '../math/pose.ts';
import type { Vec } from '../math/vec.ts';
import type { LevelView, PlacedShape } from './objects/definition.ts';
import { definitionOf } from './objects/index.ts';
import type { Assets, SceneObject } from './scene.ts';

export type { PlacedShape as Figure } from './objects/definition.ts';
export { octagon, PIG_WIDTH } from './objects/pig.ts';
export { assetCentre, assetOutline } from './objects/prop.ts';
export { SLING_HEIGHT } from './objects/slingshot.ts';
export { STICKMAN_HEIGHT } from './objects/stickman.ts';

export function shapeOf(object: SceneObject, level: LevelView): PlacedShape {
  return definitionOf(object).shape(object, level);
}

/** For an object that is in no level, such as a library tile's. */
export function viewOfAssets(assets: Assets): LevelView {
  return { scene: { objects: [] }, assets };
}

export function figureOf(object: SceneObject, assets: Assets): PlacedShape {
  return shapeOf(object, viewOfAssets(assets));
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
