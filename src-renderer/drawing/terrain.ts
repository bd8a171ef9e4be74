import { BLACK, mixColours, opaque } from '../../src-shared/math/colour.ts';
import { clockwise, edgesOf, type Segment } from '../../src-shared/math/polygon.ts';
import { between, seededRandom } from '../../src-shared/math/random.ts';
import { distance, mix, type Vec } from '../../src-shared/math/vec.ts';
import type { Look } from '../../src-shared/model/scene.ts';
import { artIn, currentArtwork, currentLook } from './artwork.ts';
import { paletteFrom } from './palettes.ts';
import { FULL_TURN, isolated, line, paint, shape, traceEllipse, tracePolygon, type Canvas } from './pen.ts';
import { meanColour, patternOf } from './sprites.ts';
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

/** Units: the width of one copy of a project's fill, and the height of its top edge and how far that stands out. */
const OWN = { fillWidth: 200, topHeight: 40, topAbove: 10 };

/** Only the last one is kept for each look, since dragging a colour picker asks for hundreds. */
const soils: Partial<Record<Look, { colour: string; pattern: CanvasPattern }>> = {};

/** The look's ground, in any colours that the project gives. */
function currentGround(): Ground {
  const ground = GROUNDS[currentLook()];
  const { fill_colour: fill, top_colour: top } = currentArtwork().choices.terrain ?? {};
  const { soil, pebble, edge } = ground.colours;
  const body = paletteFrom(fill, { fill: soil, detail: pebble, edge });
  const colours = { ...ground.colours, soil: body.fill, pebble: body.detail, edge: body.edge };
  if (!top) return { ...ground, colours };
  const [grass, grass_shade] = [opaque(top), mixColours(top, BLACK, 0.22)];
  return { ...GROUNDS.meadow, colours: { ...colours, grass, grass_shade }, tuft: undefined };
}

/** The colour of the ground, for the bits that come off it. */
export function soilColour(): string {
  const art = artIn({ group: 'terrain', name: 'fill' });
  if (art && art !== 'loading') return meanColour(art);
  return currentArtwork().choices.terrain?.fill_colour ?? THEME.terrain.soil;
}

function makeSoil({ soil, pebble }: Ground['colours']): CanvasPattern {
  const element = new OffscreenCanvas(TILE.size * TILE.density, TILE.size * TILE.density);
  const tile = element.getContext('2d') as unknown as Canvas;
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

function soilOf(colours: Ground['colours']): CanvasPattern {
  const look = currentLook();
  if (soils[look]?.colour !== colours.soil)
    soils[look] = { colour: colours.soil, pattern: makeSoil(colours) };
  return soils[look].pattern;
}

/** Each slope shears the image, so that two slopes meet along an upright line with no gap. */
function drawTopImage(canvas: Canvas, slopes: Segment[], image: ImageBitmap): void {
  const width = (OWN.topHeight * image.width) / image.height;
  // The image repeats downwards too, so half a unit is left off to keep its other edge from bleeding in.
  const inset = 0.5;
  for (const [from, to] of slopes) {
    const rise = (to[1] - from[1]) / (to[0] - from[0]);
    isolated(canvas, () => {
      canvas.transform(1, rise, 0, 1, 0, from[1] - rise * from[0] - OWN.topAbove);
      canvas.fillStyle = patternOf(canvas, image, width);
      canvas.fillRect(from[0] - inset, inset, to[0] - from[0] + inset * 2, OWN.topHeight - inset * 2);
    });
  }
}

function drawTufts(canvas: Canvas, slopes: Segment[], tuft: NonNullable<Ground['tuft']>, seed: number): void {
  const random = seededRandom(seed);
  for (const [x, y] of slopes.flatMap((slope) => pointsAlong(slope, 70))) {
    if (random() > 0.4) continue;
    isolated(canvas, () => {
      canvas.translate(x, y);
      shape(canvas, ...tuft);
    });
  }
}

export function drawTerrain(canvas: Canvas, outline: Vec[]): void {
  const points = clockwise(outline);
  const slopes = currentArtwork().choices.terrain?.bare ? [] : edgesOf(points).filter(growsGrass);
  const [fill, top] = ['fill', 'top'].map((name) => artIn({ group: 'terrain', name }));
  const ground = currentGround();
  const { colours, rim, tuft } = ground;
  isolated(canvas, () => {
    tracePolygon(canvas, points);
    paint(canvas, fill ? colours.soil : soilOf(colours));
    if (fill && fill !== 'loading') paint(canvas, patternOf(canvas, fill, OWN.fillWidth));
    canvas.clip();
    paint(canvas, undefined, fill ? '#00000080' : colours.edge, 5);
    if (top) return;
    drawTurf(canvas, slopes, ground, colours.grass_shade, TURF_DEPTH + 4);
    drawTurf(canvas, slopes, ground, colours.grass, TURF_DEPTH);
    for (const slope of slopes) line(canvas, slope, ...rim);
  });
  if (top && top !== 'loading') drawTopImage(canvas, slopes, top);
  else if (!top && tuft) drawTufts(canvas, slopes, tuft, points.length);
}
