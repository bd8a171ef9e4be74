import type { Bounds } from '../../../src-shared/math/bounds.ts';
import type { Outline } from '../../../src-shared/math/outline.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { LevelView } from '../../../src-shared/model/objects/definition.ts';
import type { Catalogue, SceneObject } from '../../../src-shared/model/scene.ts';
import type { Canvas } from '../pen.ts';

/** Back to front. */
export const PAINT_LAYERS = [
  'markers',
  'scenery',
  'ropes',
  'characters',
  'foreground',
  'pins',
  'water',
] as const;

/** The level that an object is drawn in. A picture of loose objects has no gravity, and its ropes sag downwards. */
export type PaintedLevel = LevelView & { scene: { gravity?: Vec } };

export interface PaintContext {
  /** The object's shape, scaled, about the origin. */
  outline: Outline;
  level: PaintedLevel;
  /** From 1 down to 0. */
  health: number;
}

/** How one type of object looks, in the editor and in the game. */
export interface Painter<T extends SceneObject> {
  layer(object: T): (typeof PAINT_LAYERS)[number];
  /** In the object's own frame. */
  draw(canvas: Canvas, object: T, context: PaintContext): void;
  /** What lies behind every object, such as a rail. It is in the world's frame. */
  drawBehind?(canvas: Canvas, object: T, level: PaintedLevel): void;
  /** A box in the world that holds all that is drawn. By default, the `solid` and `TRIMMINGS`. */
  extent?(object: T, solid: Bounds, catalogue: Catalogue): Bounds;
  /** Its colours where it is too small to draw: in its icon, and in the picture of a crowded level. */
  colours?(object: T, catalogue: Catalogue): { fill: string; edge: string } | undefined;
  /** What to draw in its place in a thumbnail. */
  inThumbnail?(object: T): T;
  /** A box in the world around a project's image that is drawn in place of its shape. Null until that has loaded. */
  imageBounds?(object: T): Bounds | null;
  /** Draws its thumbnail, in its own frame, if it cannot be drawn without the objects that it refers to. */
  drawAlone?(canvas: Canvas, object: T): void;
  /** What to draw in its place for a player, or null for nothing. */
  inGame?(object: T, worldSize: Vec): T | null;
}

/** Units that ears, grass or a scarf may reach beyond a solid. */
export const TRIMMINGS = 40;

/** Units. A wide screen shows a tall level with this much to either side, at most. */
export const BEYOND = 1600;
