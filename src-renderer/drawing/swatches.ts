import { centreOf, cornersOf, grow, sizeOf } from '../../src-shared/math/bounds.ts';
import { times, type Vec } from '../../src-shared/math/vec.ts';
import type { Slot } from '../../src-shared/model/artwork-slots.ts';
import { SLING_HEIGHT } from '../../src-shared/model/objects/slingshot.ts';
import type { Backdrop, Catalogue, TuningOverrides } from '../../src-shared/model/scene.ts';
import { entryOf, offeredEntries } from '../../src-shared/model/tuning.ts';
import { BUILD } from '../../src-shared/sim/stickman/measures.ts';
import { artIn, withBackdrop } from './artwork.ts';
import { drawBackdrop } from './backdrop.ts';
import { drawBird, drawDropped } from './bird.ts';
import { drawMaterial } from './materials.ts';
import { shape, type Canvas } from './pen.ts';
import { drawPigPortrait } from './pig.ts';
import { drawSlingshot, launcherImageBounds } from './slingshot.ts';
import { drawContained } from './sprites.ts';
import { drawStandingStickman } from './stickman.ts';
import { drawTerrain } from './terrain.ts';

/** Units across a slot's swatch. */
const SWATCH = 96;

/** An empty frame with a hill in it. */
const NO_PICTURE = 'M-26 -20H26V20H-26ZM-26 12L-10 -4L2 8L10 0L26 14';

const WORLD: Vec = [2400, 1080];
const GROUND_DEPTH = 130;

function drawLauncherSwatch(canvas: Canvas, tuning: TuningOverrides): void {
  const bounds = grow(launcherImageBounds() ?? { min: [-40, -30], max: [40, SLING_HEIGHT] }, 12);
  const zoom = SWATCH / Math.max(...sizeOf(bounds));
  canvas.scale(zoom, zoom);
  canvas.translate(...times(centreOf(bounds), -1));
  drawSlingshot(canvas, { loaded: offeredEntries(tuning, 'birds')[0], waiting: [], room: 0, pull: [0, 0] });
}

/** Shows the top edge close up, or the fill below it. */
function drawTerrainSwatch(canvas: Canvas, isTop: boolean): void {
  const [side, top] = [SWATCH, isTop ? -10 : -SWATCH * 2];
  drawTerrain(canvas, cornersOf({ min: [-side, top], max: [side, side] }));
}

function drawStickmanSwatch(canvas: Canvas, isHead: boolean): void {
  const zoom = isHead ? 1.5 : 0.9;
  canvas.scale(zoom, zoom);
  canvas.translate(0, BUILD.hipHeight + (isHead ? BUILD.torso + BUILD.head - 4 : BUILD.torso / 2 + 10));
  drawStandingStickman(canvas, { stage_object_id: '', facing: 'right' });
}

/** Fills a square canvas with what an image slot of artwork.json stands for, as that is drawn now. */
export function drawSlotSwatch(canvas: Canvas, slot: Slot, catalogue: Catalogue): void {
  const [{ group, name = '' }, { tuning }, { width }] = [slot, catalogue, canvas.canvas];
  canvas.setTransform(width / SWATCH, 0, 0, width / SWATCH, width / 2, width / 2);
  if (group === 'birds') return drawBird(canvas, entryOf(tuning, 'birds', name), 26);
  if (group === 'drops') return drawDropped(canvas, entryOf(tuning, 'birds', name), 20);
  if (group === 'pigs' || group === 'hurt_pigs')
    return drawPigPortrait(canvas, entryOf(tuning, 'pigs', name), 72, catalogue, group === 'pigs' ? 0 : 1);
  if (group === 'materials')
    return drawMaterial(canvas, { type: 'box', size: [84, 56] }, entryOf(tuning, 'materials', name), 1);
  if (group === 'launcher') return drawLauncherSwatch(canvas, tuning);
  if (group === 'terrain') return drawTerrainSwatch(canvas, name === 'top');
  if (group === 'stickman') return drawStickmanSwatch(canvas, name === 'head');
  const art = artIn(slot);
  if (art === null) shape(canvas, NO_PICTURE, undefined, '#8a93a6', 3);
  else if (art !== 'loading') drawContained(canvas, art, [SWATCH, SWATCH]);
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
