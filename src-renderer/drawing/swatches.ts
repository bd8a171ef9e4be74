import type { Vec } from '../../src-shared/math/vec.ts';
import type { Sprite } from '../../src-shared/model/pack-artwork.ts';
import type { Backdrop, TuningOverrides } from '../../src-shared/model/scene.ts';
import { entryOf } from '../../src-shared/model/tuning.ts';
import { withBackdrop } from './artwork.ts';
import { drawBackdrop } from './backdrop.ts';
import { drawBird } from './bird.ts';
import { drawMaterial } from './materials.ts';
import type { Canvas } from './pen.ts';
import { drawPig } from './pig.ts';
import { drawTerrain } from './terrain.ts';

/** Units across a sprite's swatch: the largest pig, with its ears. */
const SWATCH = 96;

const WORLD: Vec = [2400, 1080];
const GROUND_DEPTH = 130;

/** Fills a square canvas with a bird, a pig or a block, as it is drawn now. */
export function drawSpriteSwatch(canvas: Canvas, sprite: Sprite, tuning: TuningOverrides): void {
  const { width } = canvas.canvas;
  canvas.setTransform(width / SWATCH, 0, 0, width / SWATCH, width / 2, width / 2);
  if (sprite.group === 'birds') drawBird(canvas, entryOf(tuning, 'birds', sprite.name), 26);
  else if (sprite.group === 'pigs') drawPig(canvas, entryOf(tuning, 'pigs', sprite.name), [1, 1], 0);
  else drawMaterial(canvas, { type: 'box', size: [84, 56] }, entryOf(tuning, 'materials', sprite.name), 1);
}

/** Fills a canvas with an empty level under that backdrop. */
export function drawBackdropSwatch(canvas: Canvas, backdrop: Backdrop | undefined): void {
  const [width, floor] = WORLD;
  const zoom = canvas.canvas.width / width;
  const top = floor - canvas.canvas.height / zoom;
  canvas.setTransform(zoom, 0, 0, zoom, 0, -top * zoom);
  withBackdrop(backdrop, () => {
    drawBackdrop(canvas, { min: [0, top], max: WORLD }, WORLD);
    drawTerrain(canvas, [[0, floor - GROUND_DEPTH], [width, floor - GROUND_DEPTH], WORLD, [0, floor]]);
  });
}
