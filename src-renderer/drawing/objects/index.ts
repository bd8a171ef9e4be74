import { grow, type Bounds } from '../../../src-shared/math/bounds.ts';
import type { Outline } from '../../../src-shared/math/outline.ts';
import { drawnBounds } from '../../../src-shared/model/artwork.ts';
import type { LevelView, PlacedShape } from '../../../src-shared/model/objects/definition.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import type { Catalogue, ObjectOfType, ObjectType, SceneObject } from '../../../src-shared/model/scene.ts';
import { atPose, type Canvas } from '../pen.ts';
import { AREA_PAINTER } from './area.ts';
import { JOINT_PAINTER } from './joint.ts';
import { PAINT_LAYERS, TRIMMINGS, type PaintedLevel, type Painter } from './painter.ts';
import { PIG_PAINTER } from './pig.ts';
import { PLACEHOLDER_PAINTER } from './placeholder.ts';
import { PROP_PAINTER } from './prop.ts';
import { SLINGSHOT_PAINTER } from './slingshot.ts';
import { STICKMAN_PAINTER } from './stickman.ts';
import { TERRAIN_PAINTER } from './terrain.ts';

const PAINTERS: { [Type in ObjectType]: Painter<ObjectOfType<Type>> } = {
  terrain: TERRAIN_PAINTER,
  prop: PROP_PAINTER,
  pig: PIG_PAINTER,
  slingshot: SLINGSHOT_PAINTER,
  stickman: STICKMAN_PAINTER,
  area: AREA_PAINTER,
  joint: JOINT_PAINTER,
  group: { layer: () => 'scenery', draw: () => {} },
  placeholder: PLACEHOLDER_PAINTER,
};

export function painterOf(object: SceneObject): Painter<SceneObject> {
  return PAINTERS[object.type];
}

/** Draws an object in its local frame. */
export function drawObject(
  canvas: Canvas,
  object: SceneObject,
  outline: Outline,
  level: PaintedLevel,
  health = 1,
): void {
  painterOf(object).draw(canvas, object, { outline, level, health });
}

export function drawPlaced(
  canvas: Canvas,
  object: SceneObject,
  shape: PlacedShape,
  level: PaintedLevel,
): void {
  atPose(canvas, shape, () => drawObject(canvas, object, shape.outline, level));
}

/** Call it for all the objects of a picture before drawing any of them. */
export function drawBehind(canvas: Canvas, object: SceneObject, level: PaintedLevel): void {
  painterOf(object).drawBehind?.(canvas, object, level);
}

/** A box in the world that holds all that is drawn of an object, which may be more than the `solid`. */
export function artBounds(object: SceneObject, solid: Bounds, catalogue: Catalogue): Bounds {
  const scale = 'scale' in object ? Math.max(...object.scale.map(Math.abs)) : 1;
  return painterOf(object).extent?.(object, solid, catalogue) ?? grow(solid, TRIMMINGS * scale);
}

/** What a thumbnail of an object frames. It is closer than `artBounds`. */
export function thumbnailBounds(object: SceneObject, level: LevelView): Bounds {
  return painterOf(object).imageBounds?.(object) ?? drawnBounds(object, level);
}

const FOREGROUND = PAINT_LAYERS.indexOf('foreground');

/** Whether it covers the characters. */
export function isInFront(object: SceneObject): boolean {
  return tierOf(object) >= FOREGROUND;
}

/** An object of a higher tier is painted later. */
export function tierOf(object: SceneObject): number {
  return PAINT_LAYERS.indexOf(painterOf(object).layer(object));
}

const orders = new WeakMap<SceneObject[], SceneObject[]>();

/** Back to front, without groups. */
export function paintOrder(objects: SceneObject[]): SceneObject[] {
  const order =
    orders.get(objects) ?? objects.filter((object) => !isGroup(object)).sort((a, b) => tierOf(a) - tierOf(b));
  orders.set(objects, order);
  return order;
}
