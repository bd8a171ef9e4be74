import { outlineSize, type Outline } from '../../src-shared/math/outline.ts';
import { between, seededRandom, type Random } from '../../src-shared/math/random.ts';
import type { Vec } from '../../src-shared/math/vec.ts';
import type { BuiltInMaterial } from '../../src-shared/model/built-in-cast.ts';
import type { MaterialEntry } from '../../src-shared/model/tuning.ts';
import { inheritedArt } from './artwork.ts';
import { materialPalette, paletteFrom } from './palettes.ts';
import { dot, isolated, line, paint, traceEllipse, traceOutline, type Canvas } from './pen.ts';
import { drawTexture } from './sprites.ts';
import { THEME, type Palette } from './theme.ts';

/** Draws over a surface `long` by `short` units, centred, with its long side along x. */
type Texture = (canvas: Canvas, long: number, short: number, palette: Palette, random: Random) => void;

/** Caps the detail on a very large prop. */
function countOf(wanted: number, most: number): number {
  return Math.max(1, Math.min(most, Math.round(wanted)));
}

const TEXTURES: Record<BuiltInMaterial, Texture> = {
  none: () => {},
  wood(canvas, long, short, { detail }, random) {
    const rows = countOf(short / 8, 24);
    for (let row = 0; row < rows; row++) {
      const y = ((row + 0.5) / rows - 0.5) * short;
      const [from, to] = [between(random, -0.55, -0.15) * long, between(random, 0.15, 0.55) * long];
      canvas.beginPath();
      canvas.moveTo(from, y);
      canvas.bezierCurveTo(from / 3, y + between(random, -4, 4), to / 3, y + between(random, -4, 4), to, y);
      paint(canvas, undefined, detail, 1.4);
    }
    traceEllipse(canvas, [between(random, -0.3, 0.3) * long, between(random, -0.15, 0.15) * short], 4, 2.2);
    paint(canvas, detail);
  },
  stone(canvas, long, short, { detail }, random) {
    for (let speck = countOf((long * short) / 150, 160); speck > 0; speck--) {
      const centre: Vec = [between(random, -0.5, 0.5) * long, between(random, -0.5, 0.5) * short];
      dot(canvas, centre, between(random, 0.9, 2.8), speck % 3 === 0 ? '#ffffff55' : detail);
    }
  },
  ice(canvas, long, short, { detail }, random) {
    const streaks = countOf(long / 70, 12);
    for (let streak = 0; streak < streaks; streak++) {
      const x = ((streak + between(random, 0.25, 0.6)) / streaks - 0.5) * long;
      line(
        canvas,
        [
          [x - short / 3, short / 2],
          [x + short / 3, -short / 2],
        ],
        `${detail}b0`,
        6,
      );
      line(
        canvas,
        [
          [x + 10 - short / 3, short / 2],
          [x + 10 + short / 3, -short / 2],
        ],
        `${detail}b0`,
        2,
      );
    }
  },
  metal(canvas, long, short, { detail, edge }) {
    line(
      canvas,
      [
        [-long / 2, -short / 5],
        [long / 2, -short / 5],
      ],
      '#ffffff22',
      short / 4,
    );
    const gaps = countOf(long / 45, 20);
    for (const y of short > 30 ? [8 - short / 2, short / 2 - 8] : [0]) {
      for (let rivet = 0; rivet <= gaps; rivet++)
        dot(canvas, [(rivet / gaps - 0.5) * (long - 17), y], 2.4, detail, edge, 0.8);
    }
  },
  rubber(canvas, long, short, { detail }) {
    const ribs = countOf(long / 12, 60);
    for (let rib = 1; rib < ribs; rib++) {
      const x = (rib / ribs - 0.5) * long;
      line(
        canvas,
        [
          [x - 2, -short / 2],
          [x + 2, 0],
          [x - 2, short / 2],
        ],
        detail,
        2,
      );
    }
  },
  cardboard(canvas, long, short, { detail }) {
    line(
      canvas,
      [
        [-long / 2, 0],
        [long / 2, 0],
      ],
      '#f3e3c4',
      Math.min(10, short / 3),
    );
    canvas.setLineDash([4, 4]);
    line(
      canvas,
      [
        [-long / 2, 0],
        [long / 2, 0],
      ],
      detail,
      1.2,
    );
  },
};

export function drawMaterial(canvas: Canvas, outline: Outline, material: MaterialEntry, seed: number): void {
  const palette = materialPalette(material);
  const image = inheritedArt('materials', material.looksLike);
  const [width, height] = outlineSize(outline);
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  isolated(canvas, () => {
    traceOutline(canvas, outline);
    // What shows through a transparent texture is the material's colour, and not the texture's mean.
    paint(canvas, image ? paletteFrom(material.colour, THEME.materials[material.base]).fill : palette.fill);
    canvas.clip();
    isolated(canvas, () => {
      if (height > width) canvas.rotate(-Math.PI / 2);
      if (image === 'loading') return;
      if (image) drawTexture(canvas, image, long, short);
      else TEXTURES[material.base](canvas, long, short, palette, seededRandom(seed));
    });
    // Clipped, a stroke lies wholly inside the solid, so that stacked blocks meet without overlapping.
    traceOutline(canvas, outline);
    paint(canvas, undefined, '#ffffff38', 8);
    paint(canvas, undefined, image ? '#000000a0' : palette.edge, 4);
  });
}

/** The second stage adds to the cracks of the first. */
export function drawCracks(canvas: Canvas, outline: Outline, stage: number, seed: number): void {
  if (stage === 0) return;
  const [width, height] = outlineSize(outline);
  const random = seededRandom(seed + 1);
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  isolated(canvas, () => {
    traceOutline(canvas, outline);
    canvas.clip();
    if (height > width) canvas.rotate(-Math.PI / 2);
    for (let crack = 0; crack < stage * 3 - 1; crack++) {
      const side = crack % 2 === 0 ? -1 : 1;
      const x = between(random, -0.42, 0.42) * long;
      const points = [0.5, 0.3, 0.12, -0.08, -0.25].map((depth, step): Vec => [
        x + (step % 2 ? 1 : -1) * between(random, 1, 7),
        side * depth * short,
      ]);
      line(
        canvas,
        points.map(([px, py]): Vec => [px + 1.2, py]),
        '#ffffff70',
        2,
      );
      line(canvas, points, '#241a12d0', 2);
    }
  });
}
