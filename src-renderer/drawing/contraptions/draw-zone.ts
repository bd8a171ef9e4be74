import { grow } from '../../../src-shared/math/bounds.ts';
import { length, times, type Vec } from '../../../src-shared/math/vec.ts';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import type { LevelView } from '../../../src-shared/model/objects/definition.ts';
import type { Area } from '../../../src-shared/model/scene.ts';
import { outOfPose, type Canvas } from '../pen.ts';
import { clipOutTerrain } from './clip.ts';
import { drawWater, RIPPLE, type Ripple } from './water.ts';
import { drawStreaks, drawWind } from './wind.ts';

/** A zone at one instant. */
export interface ZoneLook {
  /** -1 while its wind is reversed. */
  sign: 1 | -1;
  /** The run's time, or null for a still picture. */
  seconds: number | null;
  ripples: Ripple[];
}

export const STILL_ZONE: ZoneLook = { sign: 1, seconds: null, ripples: [] };

/** In the area's own frame. */
export function drawZone(
  canvas: Canvas,
  area: Area,
  level: LevelView,
  { sign, seconds, ripples }: ZoneLook,
): void {
  const shape = boundedShapeOf(area, level);
  const force: Vec = times(area.force ?? [0, 0], sign);
  outOfPose(canvas, shape, () => {
    if (!area.water) return drawWind(canvas, shape.bounds, force, seconds);
    // A box of water takes the shape of its basin.
    clipOutTerrain(canvas, grow(shape.bounds, 3 * RIPPLE.height), level);
    drawWater(canvas, shape.bounds, seconds ?? 0, ripples);
    canvas.globalAlpha *= 0.6;
    if (length(force) > 0) drawStreaks(canvas, shape.bounds, force, seconds);
  });
}
