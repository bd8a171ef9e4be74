import { centreOf, sizeOf } from '../../src-shared/math/bounds.ts';
import { readableOn } from '../../src-shared/math/colour.ts';
import { outlinePoints, outlineSize } from '../../src-shared/math/outline.ts';
import { containsPoint, edgesOf } from '../../src-shared/math/polygon.ts';
import { seedFromText } from '../../src-shared/math/random.ts';
import { mix, times, type Vec } from '../../src-shared/math/vec.ts';
import { artworkBounds, isBlock } from '../../src-shared/model/artwork.ts';
import { octagon } from '../../src-shared/model/objects/pig.ts';
import { assetOutline } from '../../src-shared/model/objects/prop.ts';
import {
  findAsset,
  type Assets,
  type Catalogue,
  type PropAsset,
  type TuningOverrides,
} from '../../src-shared/model/scene.ts';
import { NO_TUNING, type PigEntry } from '../../src-shared/model/tuning.ts';
import { inheritedArt, type Art } from './artwork.ts';
import { drawCracks } from './materials.ts';
import { pigPalette } from './palettes.ts';
import { dot, isolated, line, paint, shape, traceEllipse, traceOutline, type Canvas } from './pen.ts';
import { drawProp } from './prop.ts';
import { drawSprite } from './sprites.ts';
import { THEME, type Palette } from './theme.ts';

/** The pig is drawn this wide, then scaled. */
const DRAWN_WIDTH = 60;

const PLASTERS = ['M-8 -25L4 -19M-6 -18L2 -26', 'M9 10L21 14M12 17L18 7'];

function traceBody(canvas: Canvas): void {
  const edges = edgesOf(octagon(DRAWN_WIDTH - 2));
  canvas.beginPath();
  canvas.moveTo(...mix(...edges.at(-1)!, 0.5));
  for (const [corner, next] of edges) canvas.arcTo(...corner, ...mix(corner, next, 0.5), 20);
  canvas.closePath();
}

function drawBuiltIn(canvas: Canvas, hurt: number): void {
  const { fill, detail, edge } = THEME.pig;
  const { ink } = THEME.stage;
  traceBody(canvas);
  paint(canvas, fill, edge, 2.4);
  shape(canvas, 'M-22 16Q0 32 22 16Q14 27.5 0 27.500Q-14 27.5 -22 16Z', `${detail}70`);
  for (const side of [-1, 1]) {
    isolated(canvas, () => {
      canvas.scale(side, 1);
      shape(canvas, 'M10 -27Q22 -33 29 -27Q30 -18 24 -12Q14 -17 10 -27Z', detail, edge, 2);
      dot(canvas, [19, 7], 4.5, `${detail}90`);
      if (hurt === 2 && side === 1) dot(canvas, [11, -7], 7.5, '#8d6bb0');
      dot(canvas, [11, -7], 3.6, ink);
      dot(canvas, [11 - side, -8.2], 1.2, '#ffffff');
      if (hurt > 0)
        line(
          canvas,
          [
            [6, -16],
            [15, -13],
          ],
          edge,
          1.8,
        );
    });
  }
  traceEllipse(canvas, [0, 5], 11, 8);
  paint(canvas, detail, edge, 2);
  for (const x of [-4, 4]) {
    traceEllipse(canvas, [x, 5], 1.9, 3);
    paint(canvas, edge);
  }
  shape(canvas, hurt > 0 ? 'M-5 21Q0 17 5 21' : 'M-6 18Q0 23 6 18', undefined, edge, 1.8);
}

/** Two eyes and a mouth, which wince as it is hurt. */
function drawPlainFace(canvas: Canvas, { fill, edge }: Palette, hurt: number): void {
  const lines = readableOn([fill], edge, 3);
  for (const side of [-1, 1]) {
    isolated(canvas, () => {
      canvas.scale(side, 1);
      if (hurt === 2 && side === 1) return shape(canvas, 'M6 -10L16 0M16 -10L6 0', undefined, lines, 2.6);
      dot(canvas, [11, -5], 7, '#ffffff', edge, 1.4);
      dot(canvas, [9.5, -4.5], hurt > 0 ? 2.2 : 3.4, THEME.stage.ink);
      shape(canvas, hurt > 0 ? 'M5 -18L18 -13' : 'M4 -13L18 -17', undefined, lines, 2.4);
    });
  }
  shape(canvas, hurt > 0 ? 'M-10 16l5 -4l5 4l5 -4l5 4' : 'M-10 11Q0 19 10 11', undefined, lines, 2.4);
}

function drawBlob(canvas: Canvas, palette: Palette, hurt: number): void {
  traceBody(canvas);
  paint(canvas, palette.fill, palette.edge, 2.4);
  shape(canvas, 'M-22 16Q0 32 22 16Q14 27.5 0 27.500Q-14 27.5 -22 16Z', palette.detail);
  drawPlainFace(canvas, palette, hurt);
}

/** An image of it whole has no hurt faces, so it gets one plaster for each stage. */
function drawOctagonal(canvas: Canvas, pig: PigEntry, image: ImageBitmap | null, hurt: number): void {
  canvas.scale(pig.width / DRAWN_WIDTH, pig.width / DRAWN_WIDTH);
  if (image) drawSprite(canvas, image, [DRAWN_WIDTH, DRAWN_WIDTH]);
  else if (pig.colour === null && pig.prop === null) drawBuiltIn(canvas, hurt);
  else drawBlob(canvas, pigPalette(pig), hurt);
  for (const plaster of PLASTERS.slice(0, image ? hurt : Math.min(1, hurt)))
    shape(canvas, plaster, undefined, '#fff3d6', 5);
}

function drawShaped(
  canvas: Canvas,
  pig: PigEntry,
  asset: PropAsset,
  tuning: TuningOverrides,
  image: ImageBitmap | null,
  hurt: number,
): void {
  const [outline, seed] = [assetOutline(asset), seedFromText(pig.id)];
  const size = outlineSize(outline);
  if (image) drawSprite(canvas, image, size);
  else if (!isBlock(asset) || pig.colour === null)
    drawProp(canvas, { scale: [1, 1] }, asset, outline, seed, tuning);
  else {
    // A block has no artwork of its own, so it takes the target's colour and face.
    const [palette, zoom] = [pigPalette(pig), Math.min(...size) / DRAWN_WIDTH];
    traceOutline(canvas, outline);
    paint(canvas, palette.fill, palette.edge, 2.4);
    // The middle of an arch is hollow, and has no room for a face.
    if (containsPoint(outlinePoints(outline), [0, 0])) {
      canvas.scale(zoom, zoom);
      return drawPlainFace(canvas, palette, hurt);
    }
  }
  drawCracks(canvas, outline, hurt, seed);
}

/** Hurt art belongs to the whole art beside it, so it is not taken from beyond the entry that gives that. */
function hurtArt({ looksLike }: PigEntry): Art {
  const whole = looksLike.findIndex((name) => inheritedArt('pigs', [name]) !== null);
  return inheritedArt('hurt_pigs', whole < 0 ? looksLike : looksLike.slice(0, whole + 1));
}

function propOfPig({ prop }: PigEntry, assets: Assets): PropAsset | undefined {
  return prop === null ? undefined : findAsset(assets, prop);
}

const NO_PROPS: Catalogue = { assets: {}, tuning: NO_TUNING };

/**
 * Its image, or else its prop's artwork, or else a blob of its colour, or else the built-in pig. `hurt` is 0, 1 or 2, as
 * for cracks. A target with a `prop` needs the catalogue that holds it.
 */
export function drawPig(
  canvas: Canvas,
  pig: PigEntry,
  scale: Vec,
  hurt: number,
  { assets, tuning } = NO_PROPS,
): void {
  // The hurt art is asked for even while it is whole, so that it has loaded by the first hit.
  const [whole, wounded] = [inheritedArt('pigs', pig.looksLike), hurtArt(pig)];
  const showsWound = hurt > 0 && wounded !== null && wounded !== 'loading';
  const [image, marks] = showsWound ? [wounded, 0] : [whole, hurt];
  if (image === 'loading') return;
  const asset = propOfPig(pig, assets);
  isolated(canvas, () => {
    canvas.scale(...scale);
    if (asset) drawShaped(canvas, pig, asset, tuning, image, marks);
    else drawOctagonal(canvas, pig, image, marks);
  });
}

/** Draws a target of any shape about the origin, `across` units on its longer side. */
export function drawPigPortrait(
  canvas: Canvas,
  pig: PigEntry,
  across: number,
  catalogue = NO_PROPS,
  hurt = 0,
): void {
  const asset = propOfPig(pig, catalogue.assets);
  const bounds = asset && artworkBounds(asset);
  const zoom = across / (bounds ? Math.max(...sizeOf(bounds)) : pig.width);
  isolated(canvas, () => {
    if (bounds) canvas.translate(...times(centreOf(bounds), -zoom));
    drawPig(canvas, pig, [zoom, zoom], hurt, catalogue);
  });
}
