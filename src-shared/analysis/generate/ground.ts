import { between, type Random } from '../../math/random.ts';
import { lerp, smoothStep } from '../../math/scalar.ts';
import type { Vec } from '../../math/vec.ts';
import type { Land } from './landforms.ts';

/** Units between the corners of a slope. */
const STEP = 56;

/** The horizontal distance from the top of a cliff to its foot, in units. */
const CLIFF = 34;

/** The corners between two points of a slope that levels out at both ends, with a rise of `hump` midway. */
function slope(from: Vec, to: Vec, hump: number): Vec[] {
  if (from[1] === to[1] && hump === 0) return [];
  const steps = Math.max(2, Math.round((to[0] - from[0]) / STEP));
  return Array.from({ length: steps - 1 }, (_, index): Vec => {
    const share = (index + 1) / steps;
    const rise = hump * smoothStep(1 - Math.abs(2 * share - 1));
    return [
      Math.round(lerp(from[0], to[0], share)),
      Math.round(lerp(from[1], to[1], smoothStep(share)) + rise),
    ];
  });
}

/** The corners of a rough face from its top edge down to a height. `outwards` is -1 or 1. */
function cliff([x, y]: Vec, foot: number, outwards: number, random: Random): Vec[] {
  const at = (across: number, down: number): Vec => [
    Math.round(x + outwards * across * CLIFF),
    Math.round(lerp(y, foot, down)),
  ];
  return [at(0.4, 0.15), at(between(random, 0.1, 0.4), between(random, 0.4, 0.6)), at(1, 1)];
}

/**
 * Joins stretches of ground, which run from left to right with y up, into the outlines of the terrain. Each outline
 * reaches down to `bottom`.
 */
export function joinGround(stretches: Vec[][], land: Land, bottom: number, random: Random): Vec[][] {
  const tops: Vec[][] = [[...stretches[0]!]];
  for (const [index, next] of stretches.slice(1).entries()) {
    const top = tops.at(-1)!;
    const [from, to] = [top.at(-1)!, next[0]!];
    if (land.joins === 'slopes') {
      top.push(...slope(from, to, index === 0 ? land.midway : 0), ...next);
      continue;
    }
    const foot = land.joins === 'chasms' ? bottom : Math.max(bottom + 50, Math.min(from[1], to[1]) - 130);
    const farSide = [...cliff(to, foot, -1, random).reverse(), ...next];
    top.push(...cliff(from, foot, 1, random));
    if (land.joins === 'chasms') tops.push(farSide);
    else top.push(...farSide);
  }
  return tops.map((top) => {
    const footings = [top.at(-1)!, top[0]!].filter(([, y]) => y > bottom).map(([x]): Vec => [x, bottom]);
    return withoutStraightCorners([...top, ...footings]);
  });
}

function withoutStraightCorners(points: Vec[]): Vec[] {
  return points.filter(([, y], index) => points.at(index - 1)![1] !== y || points[index + 1]?.[1] !== y);
}
