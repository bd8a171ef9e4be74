import type { BuiltInBird } from '../../src-shared/model/built-in-cast.ts';
import { hasOwnLook } from '../../src-shared/model/pack-artwork.ts';
import type { Bird } from '../../src-shared/model/tuning.ts';
import { currentArtwork, inheritedArt, type Art } from './artwork.ts';
import { birdPalette } from './palettes.ts';
import { dot, isolated, paint, shape, traceEllipse, type Canvas } from './pen.ts';
import { drawSprite } from './sprites.ts';
import { THEME, type Palette } from './theme.ts';

/** A bird is drawn facing right at this radius, then scaled. */
const DRAWN_RADIUS = 20;

const FAN_TAIL = 'M-16 -2L-29 -9Q-31 -3 -27 0Q-31 4 -27 8L-16 6Z';

interface Plumage {
  /** SVG paths behind the body. */
  crest: string;
  tail?: string;
  /** Drawn over the face. */
  markings?: (canvas: Canvas, palette: Palette) => void;
}

const PLUMAGE: Record<BuiltInBird, Plumage> = {
  red: { crest: 'M-6 -17Q-2 -32 10 -27Q3 -25 5 -17Z' },
  chuck: {
    crest: 'M6 -18L-22 -26L-13 -18L-27 -16L-14 -9Z',
    markings(canvas, { edge }) {
      shape(canvas, 'M-19 -6L1 -6', undefined, edge, 3.5);
      dot(canvas, [8, -5], 7.5, '#bfeaff70', edge, 2.4);
    },
  },
  blue: { crest: 'M-9 -16L-11 -28L-3 -19L0 -31L3 -19L11 -28L8 -16Z' },
  bomb: {
    crest: 'M-7 -16Q-10 -26 -2 -33Q-2 -26 3 -28Q9 -23 6 -16Z',
    markings: (canvas) => shape(canvas, 'M-7 -20L-12 -12L-7 -12L-10 -5L0 -14L-5 -14L-1 -20Z', '#ffd84d'),
  },
  matilda: {
    crest: 'M-10 -15A5 5 0 1 1 -4 -23A5.5 5.5 0 1 1 6 -23A5 5 0 1 1 10 -15Z',
    markings(canvas, { detail }) {
      for (const [x, y] of [
        [-10, -9],
        [-4, -13],
        [-14, -3],
        [-4, -6],
      ] as const)
        dot(canvas, [x, y], 1.5, detail);
    },
  },
  terence: {
    crest: 'M-15 -11L-15 -25L-3 -18L4 -18L15 -25L15 -11Z',
    markings: (canvas, { fill, edge }) => shape(canvas, 'M2 -5A6 6 0 0 1 14 -5Z', fill, edge, 1.2),
  },
  hal: { crest: 'M5 -18Q-6 -29 -18 -21Q-9 -20 -8 -15Z', tail: 'M-15 -5L-36 -14L-25 1L-36 14L-15 7Z' },
  bubbles: {
    crest: 'M-3 -23a4 4 0 1 0 0 0.100ZM7 -28a2.6 2.6 0 1 0 0 0.100Z',
    markings: (canvas) => dot(canvas, [7, 6], 4.5, '#ff8fb8'),
  },
};

/** A plain shot. Its light and shade show how it rolls. */
function drawBall(canvas: Canvas, { fill, edge }: Palette, radius: number): void {
  isolated(canvas, () => {
    canvas.scale(radius / DRAWN_RADIUS, radius / DRAWN_RADIUS);
    dot(canvas, [0, 0], DRAWN_RADIUS - 1, fill);
    shape(canvas, 'M15 -11.600A19 19 0 0 1 -11.6 15A21 21 0 0 0 15 -11.600Z', `${edge}70`);
    traceEllipse(canvas, [-7, -8], 6, 3.6, -0.75);
    paint(canvas, '#ffffff80');
    traceEllipse(canvas, [0, 0], DRAWN_RADIUS - 1);
    paint(canvas, undefined, edge, 2);
  });
}

function drawRound(canvas: Canvas, art: NonNullable<Art>, radius: number): void {
  if (art !== 'loading') drawSprite(canvas, art, [radius * 2, radius * 2]);
}

/** Its image, or else a ball of its colour, or else the built-in bird that it is like. */
export function drawBird(canvas: Canvas, bird: Bird, radius: number): void {
  const art = inheritedArt('birds', bird.looksLike);
  if (art) return drawRound(canvas, art, radius);
  const palette = birdPalette(bird);
  if (bird.colour !== null) return drawBall(canvas, palette, radius);
  const { fill, detail, edge } = palette;
  const { crest, tail = FAN_TAIL, markings } = PLUMAGE[bird.base];
  isolated(canvas, () => {
    canvas.scale(radius / DRAWN_RADIUS, radius / DRAWN_RADIUS);
    shape(canvas, tail, detail, edge, 1.8);
    shape(canvas, crest, detail, edge, 1.8);
    dot(canvas, [0, 0], DRAWN_RADIUS - 1, fill, edge, 2);
    shape(canvas, 'M-7 16.500Q4 2 17.5 5Q12 21 -7 16.500Z', '#ffffff55');
    shape(canvas, 'M-1 2Q-8 -1 -16 3Q-12 13 -4 11Q1 8 -1 2Z', detail, edge, 1.2);
    shape(canvas, 'M15 -3L27 1.500L15 6Q13 1.5 15 -3Z', '#ffcf4a', edge, 1.5);
    dot(canvas, [8, -5], 5.5, '#ffffff', edge, 1.2);
    dot(canvas, [9.5, -4.5], 2.8, THEME.stage.ink);
    markings?.(canvas, palette);
  });
}

/** What `bird` lets fall. Only a built-in bird lays an egg: any other projectile drops a small copy of itself. */
export function drawDropped(canvas: Canvas, bird: Bird, radius: number): void {
  const art = inheritedArt('drops', bird.lineage);
  if (art) return drawRound(canvas, art, radius);
  if (hasOwnLook(currentArtwork(), 'birds', bird)) return drawBird(canvas, bird, radius);
  traceEllipse(canvas, [0, 0], radius * 0.9, radius * 1.15);
  paint(canvas, '#fffaf0', THEME.birds.matilda.edge);
}
