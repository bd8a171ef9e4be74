import fc from 'fast-check';
import { expect, test } from 'vitest';
import { handlesOf } from '../../../src-renderer/features/prop-editor/pieces.ts';
import { MAX_TRACED_CORNERS, traceMask } from '../../../src-renderer/features/prop-editor/trace.ts';
import { outlineArea } from '../../../src-shared/math/outline.ts';
import { polygonFault } from '../../../src-shared/math/polygon.ts';
import { alphaOf, CUP, type Silhouette } from '../../support/images.ts';

const trace = (covers: Silhouette, width = 160, height = 120) =>
  traceMask({ width, height, alpha: alphaOf(width, height, covers) });
const disc =
  (centreX: number, centreY: number, radius: number): Silhouette =>
  (x, y) =>
    Math.hypot(x - centreX, y - centreY) < radius;

test('an opaque image is a box, a disc or a ring is a circle, and a transparent one is nothing', () => {
  expect(trace(() => true)).toEqual({ shape: { type: 'box', size: [160, 120] }, position: [80, 60] });
  const circle = { shape: { type: 'circle', radius: 50 }, position: [70, 60] };
  expect(trace(disc(70, 60, 50))).toEqual(circle);
  expect(trace((x, y) => disc(70, 60, 50)(x, y) && !disc(70, 60, 30)(x, y))).toEqual(circle);
  expect(trace(() => false)).toBeNull();
  expect(traceMask({ width: 2, height: 2, alpha: [100, 100, 100, 100] })).toBeNull();
});

test('a cup keeps its hollow and gets a level underside, and a speck beside it is left out', () => {
  const cup = trace((x, y) => CUP(x, y) || disc(5, 5, 2)(x, y))!;
  const corners = handlesOf(cup);
  expect(corners).toHaveLength(8);
  expect(corners.filter(([, y]) => y > 90)).toEqual(
    expect.arrayContaining([
      [20, 100],
      [140, 100],
    ]),
  );
  expect(outlineArea(cup.shape) / (120 * 80 - 80 * 60)).toBeCloseTo(1, 1);
});

test('separate parts are wrapped together', () => {
  const both = trace((x, y) => disc(30, 60, 20)(x, y) || disc(130, 60, 20)(x, y))!;
  expect(outlineArea(both.shape) / (100 * 40 + Math.PI * 400)).toBeCloseTo(1, 1);
});

test('any blot gives a solid with few corners, inside the image', () => {
  const blots = fc.array(fc.tuple(fc.nat(47), fc.nat(47), fc.integer({ min: 2, max: 12 })), {
    minLength: 1,
    maxLength: 25,
  });
  fc.assert(
    fc.property(blots, (discs) => {
      const { shape } = trace((x, y) => discs.some((one) => disc(...one)(x, y)), 48, 48)!;
      expect(outlineArea(shape)).toBeGreaterThan(0);
      if (shape.type !== 'polygon') return;
      expect(polygonFault(shape.points)).toBeNull();
      expect(shape.points.length).toBeLessThanOrEqual(MAX_TRACED_CORNERS);
      expect(shape.points.flat().filter((value) => value < 0 || value > 48)).toEqual([]);
    }),
  );
});
