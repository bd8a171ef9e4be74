import { between, type Random } from '../../math/random.ts';
import type { Vec } from '../../math/vec.ts';
import type { BirdKind } from '../../model/scene.ts';

/** How to use a bird against a target. */
export interface Tactic {
  /** Units from the target to the point that is aimed at; x is away from the slingshot. */
  offset: Vec;
  /** When to tap, given the seconds that the bird takes to reach that point. */
  tapAt: (arrival: number) => number | null;
}

const HEAD_ON: Tactic = { offset: [0, 0], tapAt: () => null };

function tapping(seconds: number): Tactic {
  return { offset: [0, 0], tapAt: (arrival) => arrival + seconds };
}

function overflying(random: Random, beyond: [number, number], above: [number, number]): Tactic {
  const offset: Vec = [between(random, ...beyond), -between(random, ...above)];
  return random() < 0.25 ? HEAD_ON : { offset, tapAt: (arrival) => arrival };
}

export const TACTICS: Record<BirdKind, (random: Random) => Tactic> = {
  red: () => HEAD_ON,
  terence: () => HEAD_ON,
  chuck: (random) => tapping(-between(random, 0.1, 0.3)),
  blue: (random) => tapping(-between(random, 0.12, 0.4)),
  bomb: (random) => tapping(between(random, -0.05, 0.25)),
  bubbles: (random) => tapping(between(random, 0, 0.4)),
  matilda: (random) => overflying(random, [-30, 30], [150, 450]),
  hal: (random) => overflying(random, [100, 450], [150, 500]),
};
