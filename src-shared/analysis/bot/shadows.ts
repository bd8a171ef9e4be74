import { mean } from '../../math/scalar.ts';
import type { Shot } from '../../model/scene.ts';
import type { Blueprint } from '../../sim/blueprint.ts';
import type { Scouted } from '../jobs/scout.ts';
import type { Work } from '../pool.ts';

/** A game and its shadows, which are copies that play the same shots, each with its own aiming error. */
export interface Games {
  real: Scouted;
  shadows: Scouted[];
}

/** The mean work left, taking each objective at its worse state in the shadow or the real game: both must win. */
export function workLeft({ real, shadows }: Games): number {
  return mean(
    shadows.map(({ remaining, setback }) =>
      remaining.reduce(
        (sum, work, at) => sum + Math.max(work, real.remaining[at]!),
        Math.max(setback, real.setback),
      ),
    ),
  );
}

/** Plays on until the next bird is ready. */
export async function letRest(blueprint: Blueprint, game: Scouted, work: Work): Promise<Scouted> {
  if (!game.snapshot || game.ready) return game;
  return {
    ...game,
    ...(await work.pool.run('finish', { blueprint, from: game.snapshot, shots: [] }, work.signal)),
  };
}

/** Returns the game unchanged if it is already over. */
export async function fireShot(
  blueprint: Blueprint,
  game: Scouted,
  shot: Shot,
  work: Work,
): Promise<Scouted> {
  if (!game.snapshot) return game;
  const input = { blueprint, from: game.snapshot, shot, taps: [shot.ability_at] };
  return (await work.pool.run('scout', input, work.signal))[0]!;
}
