import { clockwise, edgesOf, type Segment } from '../../src-shared/math/polygon.ts';
import { between, seededRandom } from '../../src-shared/math/random.ts';
import { distance, mix, type Vec } from '../../src-shared/math/vec.ts';
import { FULL_TURN, isolated, line, paint, traceEllipse, tracePolygon, type Canvas } from './pen.ts';
import { THEME } from './theme.ts';

const { soil, pebble, edge, grass, grass_shade: grassShade } = THEME.terrain;

/** Units a side, and pixels a unit, of the repeating soil. */
const TILE = { size: 320, density: 2 };

const TURF_DEPTH = 15;
const SCALLOP_WIDTH = 22;

/** Caps the detail on a very long edge. */
const MAX_SCALLOPS = 600;

let soilPattern: CanvasPattern | undefined;

function makeSoil(): CanvasPattern {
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

function drawTurf(canvas: Canvas, slopes: Segment[], colour: string, depth: number): void {
  for (const [from, to] of slopes) {
    tracePolygon(canvas, [from, to, [to[0], to[1] + depth], [from[0], from[1] + depth]]);
    paint(canvas, colour, colour, 1);
  }
  canvas.beginPath();
  for (const [x, y] of slopes.flatMap((slope) => pointsAlong(slope, SCALLOP_WIDTH))) {
    canvas.moveTo(x, y);
    canvas.arc(x, y + depth - 5, SCALLOP_WIDTH / 2 + 1, 0, FULL_TURN);
  }
  paint(canvas, colour);
}

export function drawTerrain(canvas: Canvas, outline: Vec[]): void {
  const points = clockwise(outline);
  const slopes = edgesOf(points).filter(growsGrass);
  soilPattern ??= makeSoil();
  isolated(canvas, () => {
    tracePolygon(canvas, points);
    paint(canvas, soilPattern);
    canvas.clip();
    paint(canvas, undefined, edge, 5);
    drawTurf(canvas, slopes, grassShade, TURF_DEPTH + 4);
    drawTurf(canvas, slopes, grass, TURF_DEPTH);
    for (const slope of slopes) line(canvas, slope, '#ffffff38', 7);
  });
  const random = seededRandom(points.length);
  for (const [x, y] of slopes.flatMap((slope) => pointsAlong(slope, 70))) {
    if (random() > 0.4) continue;
    tracePolygon(canvas, [
      [x - 7, y + 3],
      [x - 8, y - 8],
      [x - 2, y - 2],
      [x, y - 12],
      [x + 3, y - 2],
      [x + 8, y - 7],
      [x + 7, y + 3],
    ]);
    paint(canvas, grass);
  }
}
