import { expect, test } from 'vitest';
import { queueOf } from '../../../src-renderer/drawing/slingshot.ts';
import { DEFAULT_TUNING } from '../../../src-shared/model/tuning.ts';

const FOUR = Array.from({ length: 4 }, () => DEFAULT_TUNING.birds.terence);
const placesIn = (room: number) => queueOf([...FOUR], room).map(({ position }) => position[0]);
const { radius } = DEFAULT_TUNING.birds.terence;

test('waiting birds stand apart where there is room, and close up to stay in the world', () => {
  const [first, second] = placesIn(1000);
  expect(first! - second!).toBeGreaterThan(2 * radius);
  const tailIn = (room: number) => placesIn(room).at(-1)! - 2 * radius;
  expect(tailIn(1000)).toBeLessThan(-380);
  expect(tailIn(380)).toBeGreaterThan(-380);
});

test('with no room they still stand in order, a radius apart', () => {
  const places = placesIn(0);
  expect(places.slice(1).every((x, index) => places[index]! - x > radius)).toBe(true);
});
