import fc from 'fast-check';
import { expect, test } from 'vitest';
import { direction, heading, wrapDegrees } from '../../src-shared/math/angle.ts';
import { convexPieces } from '../../src-shared/math/convex.ts';
import { polygonFault, signedArea, turn } from '../../src-shared/math/polygon.ts';
import { round3 } from '../../src-shared/math/scalar.ts';
import { times, type Vec } from '../../src-shared/math/vec.ts';

const stars = fc
  .array(fc.integer({ min: 20, max: 400 }), { minLength: 4, maxLength: 60 })
  .map((radii) => radii.map((radius, i) => times(direction((360 * i) / radii.length), radius)));

const skylines = fc
  .array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 12 })
  .map((heights): Vec[] => [
    ...heights.flatMap((height, i): Vec[] => [
      [i * 10, -height * 10],
      [i * 10 + 10, -height * 10],
    ]),
    [heights.length * 10, 0],
    [0, 0],
  ]);

test('a simple polygon, in either winding, splits into convex pieces of the same area', () => {
  fc.assert(
    fc.property(fc.oneof(stars, skylines), fc.boolean(), (outline, reversed) => {
      expect(polygonFault(outline)).toBeNull();
      const pieces = convexPieces(reversed ? outline.toReversed() : outline);
      expect(pieces.reduce((sum, piece) => sum + signedArea(piece), 0)).toBeCloseTo(
        Math.abs(signedArea(outline)),
        4,
      );
      for (const piece of pieces)
        expect(piece.every((point, i) => turn(piece.at(i - 2)!, piece.at(i - 1)!, point) >= 0)).toBe(true);
    }),
  );
});

test('an L is two pieces, not four triangles', () => {
  expect(
    convexPieces([
      [0, 0],
      [10, 0],
      [10, 30],
      [40, 30],
      [40, 40],
      [0, 40],
    ]),
  ).toHaveLength(2);
});

test.each<[Vec[], string | null]>([
  [
    [
      [0, 0],
      [10, 10],
      [10, 0],
      [0, 10],
    ],
    'crosses itself',
  ],
  [
    [
      [0, 0],
      [10, 0],
      [20, 0],
    ],
    'has no area',
  ],
  [
    [
      [0, 0],
      [0, 0],
      [5, 5],
    ],
    'needs at least three different points',
  ],
  [
    [
      [0, 0],
      [10, 0],
      [10, 10],
      [0, 0],
    ],
    null,
  ],
])('the fault of %j is %j', (points, fault) => {
  expect(polygonFault(points)).toBe(fault);
});

test('angles wrap into (-180, 180] and survive the trip through a vector', () => {
  expect([180, -180, 540, 190, -190, 0].map(wrapDegrees)).toEqual([180, 180, 180, -170, 170, 0]);
  fc.assert(
    fc.property(
      fc.integer({ min: -179, max: 179 }),
      (degrees) => Math.abs(heading(direction(degrees)) - degrees) < 1e-9,
    ),
  );
});

test('rounding never gives negative zero, which would not survive a save', () => {
  expect(round3(-0.0001)).toBe(0);
});
