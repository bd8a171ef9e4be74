import { sizeOf, unite, type Bounds } from '../../../src-shared/math/bounds.ts';
import { clamp } from '../../../src-shared/math/scalar.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { leftWithin, type View } from './framing.ts';

/** The player may zoom in to this many pixels a unit, and always to twice the size of the view for aiming. */
const CLOSEST_ZOOM = 2;

/** The sky that can be looked at above the world, as a share of the world's height. */
const SKY = 0.35;

/** One move of the player's, in pixels: the picture is scaled by `zoom` around `at`, and then slides by `shift`. */
export interface Look {
  shift?: Vec;
  zoom?: number;
  /** The middle of the screen if absent. */
  at?: Vec;
}

/** The view after a move, kept to the world, a little sky, and whatever else the view for aiming shows. */
export function lookedAt(view: View, look: Look, screen: Vec, world: Vec, overview: Bounds): View {
  const { shift = [0, 0], zoom = 1, at = [screen[0] / 2, screen[1] / 2] } = look;
  const aspect = screen[0] / screen[1];
  const range = unite([overview, { min: [0, -world[1] * SKY], max: world }]);
  const [rangeWidth, rangeHeight] = sizeOf(range);
  const narrowest = Math.min(screen[0] / CLOSEST_ZOOM, sizeOf(overview)[0] / 2);
  const width = clamp(view.width / zoom, narrowest, Math.max(rangeWidth, rangeHeight * aspect));
  const [before, after] = [view.width / screen[0], width / screen[0]];
  const left = view.left + at[0] * (before - after) - shift[0] * after;
  const bottom = view.bottom - (screen[1] - at[1]) * (before - after) - shift[1] * after;
  return {
    left: leftWithin(left, width, [range.min[0], range.max[0]]),
    bottom: Math.min(range.max[1], Math.max(bottom, range.min[1] + width / aspect)),
    width,
  };
}

/** The share of the screen's shorter side that one press of a key pans by, and the factor that it zooms by. */
const KEY_STEP = { pan: 0.14, zoom: 1.25 };

const PAN_KEYS: Record<string, Vec> = { a: [1, 0], d: [-1, 0], w: [0, 1], s: [0, -1] };
const ZOOM_KEYS: Record<string, number> = { '+': 1, '=': 1, e: 1, '-': -1, q: -1 };

/** Null for a key that does not look around. */
export function lookOfKey(key: string, screen: Vec): Look | null {
  const [way, steps] = [PAN_KEYS[key], ZOOM_KEYS[key]];
  const pixels = Math.min(...screen) * KEY_STEP.pan;
  if (way) return { shift: [way[0] * pixels, way[1] * pixels] };
  return steps ? { zoom: KEY_STEP.zoom ** steps } : null;
}
