import { clockwise, edgesOf, type Segment } from '../../src-shared/math/polygon.ts';
import { between, seededRandom } from '../../src-shared/math/random.ts';
import { distance, mix, type Vec } from '../../src-shared/math/vec.ts';
import type { Look } from '../../src-shared/model/scene.ts';
import { currentLook } from './artwork.ts';
import { FULL_TURN, isolated, line, paint, shape, traceEllipse, tracePolygon, type Canvas } from './pen.ts';
import { THEME } from './theme.ts';

interface Ground {
  /** `grass` is whatever lies on top: turf, snow or sand. */
  colours: typeof THEME.terrain;
  /** Units: the width of each scallop under the top layer, and the most that one may hang lower than the next. */
  scallop: number;
  droop: number;
  /** The line along the top, and its width. */
  rim: [colour: string, width: number];
  /** An SVG path of what stands on it here and there, and its colour. */
  tuft?: [path: string, colour: string];
}

const GROUNDS: Record<Look, Ground> = {
  meadow: {
    colours: THEME.terrain,
    scallop: 22,
    droop: 0,
    rim: ['#ffffff38', 7],
    tuft: ['M-7 3L-8 -8L-2 -2L0 -12L3 -2L8 -7L7 3Z', THEME.terrain.grass],
  },
  frost: { colours: THEME.looks.frost.terrain, scallop: 30, droop: 9, rim: ['#7f90c4', 3.5] },
  dusk: {
    colours: THEME.looks.dusk.terrain,
    scallop: 46,
    droop: 4,
    rim: ['#ffd9a090', 6],
    tuft: ['M-4 2L-11 -8L-3 -2L-4 -14L0 -3L5 -13L3 -2L11 -6L4 2Z', '#e3c27a'],
  },
};

/** Units a side, and pixels a unit, of the repeating soil. */
const TILE = { size: 320, density: 2 };

const TURF_DEPTH = 15;
const SCALLOP_HEIGHT = 12;

/** Caps the detail on a very long edge. */
const MAX_SCALLOPS = 600;

const soils: Partial<Record<Look, CanvasPattern>> = {};

function makeSoil({ soil, pebble }: Ground['colours']): CanvasPattern {
  const element = document.createElement('canvas');
  element.width = element.height = TILE.size * TILE.density;
  const tile = element.getContext('2d')!;
  tile.scale(TILE.density, TILE.density);
  tile.fillStyle = soil;
  tile.fillRect(0, 0, TILE.size, TILE.size);
  const random = seededRandom(7);
  for (let count = 0; count < 44; count++) {
    const size = between(random, 2.5, 9);
    traceEllipse(
      tile,
      [between(random, 10, TILE.size - 10), between(random, 10, TILE.size - 10)],
      size,
      size * 0.6,
      between(random, -0.4, 0.4),
    );
    paint(tile, count % 4 === 0 ? '#ffffff20' : pebble);
  }
  const pattern = tile.createPattern(element, 'repeat')!;
  pattern.setTransform(new DOMMatrix().scale(1 / TILE.density));
  return pattern;
}

/** On a clockwise outline the edges that run to the right face the sky. Cliffs stay bare. */
function growsGrass([from, to]: Segment): boolean {
  return to[0] - from[0] > distance(from, to) * 0.45;
}

function pointsAlong([from, to]: Segment, spacing: number): Vec[] {
  const steps = Math.min(MAX_SCALLOPS, Math.ceil(distance(from, to) / spacing));
  return Array.from({ length: steps }, (_, step) => mix(from, to, (step + 0.5) / steps));
}

function drawTurf(
  canvas: Canvas,
  slopes: Segment[],
  { scallop, droop }: Ground,
  colour: string,
  depth: number,
): void {
  for (const [from, to] of slopes) {
    tracePolygon(canvas, [from, to, [to[0], to[1] + depth], [from[0], from[1] + depth]]);
    paint(canvas, colour, colour, 1);
  }
  canvas.beginPath();
  for (const [x, y] of slopes.flatMap((slope) => pointsAlong(slope, scallop))) {
    canvas.moveTo(x, y);
    const height = SCALLOP_HEIGHT + droop * Math.sin(x * 0.37) * Math.sin(x * 0.051);
    canvas.ellipse(x, y + depth - 5, scallop / 2 + 1, height, 0, 0, FULL_TURN);
  }
  paint(canvas, colour);
}

export function drawTerrain(canvas: Canvas, outline: Vec[]): void {
  const points = clockwise(outline);
  const slopes = edgesOf(points).filter(growsGrass);
  const look = currentLook();
  const ground = GROUNDS[look];
  const { colours, rim, tuft } = ground;
  isolated(canvas, () => {
    tracePolygon(canvas, points);
    paint(canvas, (soils[look] ??= makeSoil(colours)));
    canvas.clip();
    paint(canvas, undefined, colours.edge, 5);
    drawTurf(canvas, slopes, ground, colours.grass_shade, TURF_DEPTH + 4);
    drawTurf(canvas, slopes, ground, colours.grass, TURF_DEPTH);
    for (const slope of slopes) line(canvas, slope, ...rim);
  });
  if (!tuft) return;
  const random = seededRandom(points.length);
  for (const [x, y] of slopes.flatMap((slope) => pointsAlong(slope, 70))) {
    if (random() > 0.4) continue;
    isolated(canvas, () => {
      canvas.translate(x, y);
      shape(canvas, ...tuft);
    });
  }
}
