import { between, type Random } from '../../math/random.ts';
import type { Vec } from '../../math/vec.ts';
import type { AbilityKind } from '../../model/scene.ts';

/** Seconds from the launch: to the point that is aimed at, and to the first thing in the way. */
export interface Timing {
  arrival: number;
  impact: number;
}

/** How to use a bird against a target. */
export interface Tactic {
  /** Units from the target to the point that is aimed at; x is away from the slingshot. */
  offset: Vec;
  /** Null for no tap. */
  tapAt: ((timing: Timing) => number) | null;
}

const HEAD_ON: Tactic = { offset: [0, 0], tapAt: null };

function tappingAtImpact(seconds: number): Tactic {
  return { offset: [0, 0], tapAt: ({ impact }) => impact + seconds };
}

function overflying(random: Random, beyond: [number, number], above: [number, number]): Tactic {
  const offset: Vec = [between(random, ...beyond), -between(random, ...above)];
  return random() < 0.15 ? HEAD_ON : { offset, tapAt: ({ arrival }) => arrival };
}

/** A bomb is as effective in the air beside a target as after landing, and an air burst is easier to predict. */
function bursting(random: Random): Tactic {
  const late = between(random, -0.05, 0.3);
  return random() < 0.6 ? tappingAtImpact(late) : { offset: [0, 0], tapAt: ({ arrival }) => arrival };
}

/** Mostly taps just before impact. Occasionally taps earlier, which gives a long, flat dash. */
function dashing(random: Random): Tactic {
  const share = random();
  return random() < 0.7
    ? tappingAtImpact(-between(random, 0.07, 0.3))
    : { offset: [0, 0], tapAt: ({ impact }) => impact * share };
}

export const TACTICS: Record<AbilityKind, (random: Random) => Tactic> = {
  none: () => HEAD_ON,
  dash: dashing,
  split: (random) => tappingAtImpact(-between(random, 0.07, 0.45)),
  explode: bursting,
  inflate: (random) => tappingAtImpact(between(random, 0, 0.4)),
  drop: (random) => overflying(random, [-60, 60], [60, 550]),
  return: (random) => overflying(random, [50, 600], [50, 650]),
};

/** A pickup stops nothing, so the tap that takes the most of them may come at any moment on the way, or not at all. */
export function collecting(ability: AbilityKind, random: Random): Tactic {
  const [choice, share] = [random(), random()];
  if (ability === 'none' || choice < 0.3) return HEAD_ON;
  return choice < 0.7
    ? { offset: [0, 0], tapAt: ({ arrival }) => arrival * share }
    : TACTICS[ability](random);
}
