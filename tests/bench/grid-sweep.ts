import { secondsToReach, targetArea } from '../../src-shared/analysis/bot/random-player.ts';
import type { Scouted } from '../../src-shared/analysis/jobs/scout.ts';
import type { Branch } from '../../src-shared/analysis/jobs/play.ts';
import { Cancelled, type JobPool } from '../../src-shared/analysis/pool.ts';
import type { Shot } from '../../src-shared/model/scene.ts';
import type { Blueprint } from '../../src-shared/sim/blueprint.ts';

export const GRID = {
  angles: Array.from({ length: 16 }, (_, step) => 5 * step),
  powers: [1, 0.9, 0.8, 0.7, 0.6],
};

/**
 * The plain way to look for a win: every aim of a grid with each bird, tapping as it reaches the targets, and going
 * on from the one that leaves the fewest pigs. It has the bot's workers, snapshots and early cut-offs, and it stops
 * at its first win.
 */
export async function sweepGrid(blueprint: Blueprint, pool: JobPool, onWin: (shots: Shot[]) => void) {
  const area = targetArea(blueprint);
  const shots = GRID.powers.flatMap((power) =>
    GRID.angles.map((angle) => ({
      angle,
      power,
      ability_at: secondsToReach(blueprint, { angle, power }, area),
    })),
  );
  const won = new AbortController();
  const note = <Played extends Branch>(branch: Played): Played => {
    if (branch.outcome === 'won' && !won.signal.aborted) {
      onWin(branch.shots);
      won.abort();
    }
    return branch;
  };
  const tryShot = async (from: NonNullable<Branch['snapshot']>, shot: Shot): Promise<Scouted> =>
    note((await pool.run('scout', { blueprint, from, shot, taps: [shot.ability_at] }, won.signal))[0]!);

  try {
    let { snapshot } = await pool.run('finish', { blueprint, from: null, shots: [] });
    while (snapshot) {
      const from = snapshot;
      const branches = await Promise.all(shots.map((shot) => tryShot(from, shot)));
      ({ snapshot } = branches.toSorted((a, b) => a.pigsLeft - b.pigsLeft || b.score - a.score)[0]!);
      if (snapshot)
        ({ snapshot } = note(await pool.run('finish', { blueprint, from: snapshot, shots: [] }, won.signal)));
    }
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
  }
}
