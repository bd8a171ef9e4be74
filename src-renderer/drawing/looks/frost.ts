import type { Bounds } from '../../../src-shared/math/bounds.ts';
import { between, type Random } from '../../../src-shared/math/random.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { paint, tracePolygon, type Canvas } from '../pen.ts';
import { THEME } from '../theme.ts';
import {
  drawHills,
  drawSky,
  drawSpecks,
  drawStreakyClouds,
  drawSun,
  fading,
  forEachInView,
  ridgeAt,
  type Hills,
  type Painter,
} from './scenery.ts';

const COLOURS = THEME.looks.frost;

const FAR_HILLS: Hills = { height: 370, wavelength: 340 };
const NEAR_HILLS: Hills = { height: 235, wavelength: 250 };

/** Lit from the left. */
function drawMountain(canvas: Canvas, x: number, floor: number, random: Random): void {
  const height = between(random, 560, 830);
  const spread = between(random, 0.85, 1.1);
  /** `across` runs from -1 on the left slope to 1 on the right; `down` from the peak. */
  const at = (across: number, down: number): Vec => [
    x + across * down * height * spread,
    floor - height * (1 - down),
  ];
  const snowLine = [-1, -0.62, -0.3, 0.05, 0.36, 0.68, 1].map((across, step) =>
    at(across, (step % 2 ? 0.31 : 0.23) + between(random, -0.025, 0.035)),
  );
  tracePolygon(canvas, [at(0, 0), at(1, 1), at(-1, 1)]);
  paint(canvas, fading(canvas, floor - 620, floor - 200, COLOURS.mountain));
  tracePolygon(canvas, [at(0, 0), ...snowLine]);
  paint(canvas, COLOURS.snow);
  const spine = [at(-0.15, 0.13), at(0.3, 0.26), at(0.02, 0.42), at(0.36, 0.62), at(0.25, 1)];
  tracePolygon(canvas, [at(0, 0), ...spine, at(1, 1)]);
  paint(canvas, fading(canvas, floor - 620, floor - 220, [`${COLOURS.shadow}44`, `${COLOURS.shadow}08`]));
}

function drawPine(canvas: Canvas, [x, y]: Vec, height: number, colour: string): void {
  for (const tier of [2, 1, 0]) {
    const [top, drop, half] = [y - height * (1 - tier * 0.24), height * 0.48, height * (0.19 + tier * 0.06)];
    for (const [share, fill] of [
      [1, colour],
      [tier === 0 ? 0.45 : 0, COLOURS.snow],
    ] as const) {
      tracePolygon(canvas, [
        [x, top],
        [x + half * share, top + drop * share],
        [x - half * share, top + drop * share],
      ]);
      paint(canvas, fill);
    }
  }
}

/** In copses, with open snow between them. */
function drawPines(
  canvas: Canvas,
  view: Bounds,
  floor: number,
  hills: Hills,
  tallest: number,
  colour: string,
): void {
  const top = floor - hills.height * 1.1 - tallest;
  const row = { name: `pines ${tallest}`, spacing: tallest * 0.42, reach: tallest / 2, top, bottom: floor };
  forEachInView(view, row, (x, random) => {
    if (Math.sin(x / 95 + tallest) + random() < 0.95) return;
    const foot: Vec = [x, floor - ridgeAt(hills, x) + between(random, 10, 30)];
    drawPine(canvas, foot, tallest * between(random, 0.6, 1), colour);
  });
}

/** Lilac rather than blue, so that ice stands out against it. */
export const paintFrost: Painter = (canvas, view, [width, floor]) => {
  drawSky(canvas, view, floor, COLOURS.sky);
  drawSun(canvas, view, [width * 0.24, floor - 850], 52, COLOURS.sun);
  drawStreakyClouds(canvas, view, floor, '#ffffff70');
  const peaks = { name: 'peaks', spacing: 520, reach: 920, top: floor - 830, bottom: floor };
  forEachInView(view, peaks, (x, random) => drawMountain(canvas, x, floor, random));
  drawHills(canvas, view, floor, FAR_HILLS, fading(canvas, floor - 400, floor - 130, COLOURS.hills_far));
  drawPines(canvas, view, floor, FAR_HILLS, 62, COLOURS.pines_far);
  drawHills(canvas, view, floor, NEAR_HILLS, fading(canvas, floor - 250, floor - 40, COLOURS.hills_near));
  drawPines(canvas, view, floor, NEAR_HILLS, 96, COLOURS.pines_near);
  drawSpecks(canvas, view, floor - 2400, floor, '#ffffffb0');
};
