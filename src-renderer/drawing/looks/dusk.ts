import type { Bounds } from '../../../src-shared/math/bounds.ts';
import { between, type Random } from '../../../src-shared/math/random.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { isolated, paint, shape, tracePolygon, type Canvas } from '../pen.ts';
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

const COLOURS = THEME.looks.dusk;

const PLAIN: Hills = { height: 290, wavelength: 620 };
const DUNES: Hills = { height: 200, wavelength: 300 };

const CACTUS = 'M0 6V-52M0 -18H-9Q-15 -18 -15 -24V-36M0 -26H8Q14 -26 14 -32V-43';

/** One side of a mesa from its rim to its foot: a cliff with a ledge, then scree. x runs outward. */
function flankOf(height: number, random: Random): Vec[] {
  const [ledge, step] = [between(random, 0.05, 0.16), between(random, 14, 40)];
  return [
    [-8, 0],
    [2, 9],
    [7, height * ledge],
    [7 + step, height * ledge + 7],
    [18 + step, height * 0.3],
    [95 + step, height * 0.47],
    [260 + step, height * 0.66],
    [330 + step, height],
  ];
}

function drawMesas(canvas: Canvas, view: Bounds, floor: number, tallest: number, colours: string[]): void {
  const row = {
    name: `mesas ${tallest}`,
    spacing: tallest * 1.45,
    reach: 560,
    top: floor - tallest,
    bottom: floor,
  };
  forEachInView(view, row, (x, random) => {
    const height = tallest * between(random, 0.76, 1);
    const [top, half] = [floor - height, between(random, 25, 170)];
    const side = (sign: number): Vec[] =>
      flankOf(height, random).map(([out, down]): Vec => [x + sign * (half + out), top + down]);
    isolated(canvas, () => {
      tracePolygon(canvas, [...side(-1).toReversed(), ...side(1)]);
      paint(canvas, fading(canvas, floor - tallest, floor - 180, colours));
      canvas.clip();
      canvas.fillStyle = `${COLOURS.sun}26`;
      for (const [down, thickness] of [
        [0, 9],
        [height * 0.13, 5],
        [height * 0.21, 13],
      ] as const)
        canvas.fillRect(x - row.reach, top + down, row.reach * 2, thickness);
    });
  });
}

function drawCacti(canvas: Canvas, view: Bounds, floor: number): void {
  const row = { name: 'cacti', spacing: 330, reach: 40, top: floor - 320, bottom: floor };
  forEachInView(view, row, (x, random) =>
    isolated(canvas, () => {
      const size = between(random, 0.7, 1.3);
      canvas.translate(x, floor - ridgeAt(DUNES, x));
      canvas.scale(random() < 0.5 ? -size : size, size);
      shape(canvas, CACTUS, undefined, COLOURS.dunes[0], 9);
    }),
  );
}

/** The land is violet, so that wood and pigs stand out against it. */
export const paintDusk: Painter = (canvas, view, [width, floor]) => {
  drawSky(canvas, view, floor, COLOURS.sky);
  drawSpecks(canvas, view, floor - 2600, floor - 1150, '#fff3d6a0');
  drawSun(canvas, view, [width * 0.4, floor - 520], 115, COLOURS.sun);
  drawStreakyClouds(canvas, view, floor, COLOURS.clouds);
  drawMesas(canvas, view, floor, 620, COLOURS.mesas_far);
  drawMesas(canvas, view, floor, 480, COLOURS.mesas_near);
  drawHills(canvas, view, floor, PLAIN, COLOURS.plain);
  drawHills(canvas, view, floor, DUNES, fading(canvas, floor - 100, floor, COLOURS.dunes));
  drawCacti(canvas, view, floor);
};
