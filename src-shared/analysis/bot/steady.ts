import { mean } from '../../math/scalar.ts';
import type { Shot } from '../../model/scene.ts';
import type { Blueprint } from '../../sim/blueprint.ts';
import { toTicks } from '../../sim/constants.ts';
import type { RunSnapshot } from '../../sim/run.ts';
import type { Attempt } from '../jobs/play.ts';
import { onTime } from '../jobs/schedule.ts';
import type { Scouted } from '../jobs/scout.ts';
import type { Work } from '../pool.ts';
import { timingErrors, withAimingError } from './aiming-error.ts';
import { fireShot, letRest, workLeft, type Games } from './shadows.ts';

/** The number of copies played alongside the real game, each with its own aiming error. */
const SHADOWS = 4;

/** Each round tries `shots` planned shots, and replays the best `shadowed` of them in the shadow games. */
const ROUND = { shots: 6, shadowed: 2 };

/** For each bird: the maximum rounds, and the progress that is `enough` to stop early. An objective counts for 1 to 2. */
const EFFORTS = { quick: { rounds: 2, enough: 1.5 }, thorough: { rounds: 5, enough: 3 } };

export type Effort = keyof typeof EFFORTS;

/** The share of the shadows that must win too. */
const STEADY = 0.75;

function workIn({ remaining, setback }: Scouted): number {
  return remaining.reduce((sum, work) => sum + work, setback);
}

function isSteadyWin({ real, shadows }: Games): boolean {
  return real.outcome === 'won' && mean(shadows.map(({ outcome }) => Number(outcome === 'won'))) >= STEADY;
}

class SteadySearch {
  constructor(
    private readonly blueprint: Blueprint,
    private readonly work: Work,
    private readonly effort: (typeof EFFORTS)[Effort],
    private readonly still: boolean,
  ) {}

  async run(): Promise<Attempt | null> {
    let games: Games | null = null;
    const birds = this.blueprint.sling?.birds.length ?? 0;
    for (let bird = 0; bird < birds; bird++) {
      this.work.onProgress?.({ label: 'Looking for a steady win', share: bird / birds });
      const [{ position, plan }, ...rested] = await Promise.all([
        this.survey(games?.real.snapshot ?? null, bird),
        ...(games?.shadows ?? []).map((shadow) => letRest(this.blueprint, shadow, this.work)),
      ]);
      const shadows: Scouted[] = games ? rested : await this.firstShadows(position);
      games = await this.bestShot({ real: position, shadows }, plan);
      if (!games) return null;
      if (isSteadyWin(games)) return games.real;
    }
    return null;
  }

  /** In a still level the real game waits for all bodies to sleep, while one shadow shoots at once. */
  private async firstShadows(position: Scouted): Promise<Scouted[]> {
    const { blueprint, work } = this;
    const shadows = Array.from({ length: SHADOWS }, () => position);
    if (!this.still) return shadows;
    const atOnce = await work.pool.run('finish', { blueprint, from: null, shots: [] }, work.signal);
    return shadows.with(0, { ...position, ...atOnce });
  }

  private survey(from: RunSnapshot | null, bird: number): Promise<{ position: Scouted; plan: Shot[] }> {
    const { blueprint, work, still: asleep } = this;
    return work.pool.run('survey', { blueprint, from, weights: [], seed: bird + 1, asleep }, work.signal);
  }

  private async shadowed(before: Games, shot: Shot, real: Scouted): Promise<Games> {
    const { blueprint, work } = this;
    const shots = [...before.real.shots, shot];
    const [copies, late] = [withAimingError(shots, SHADOWS), timingErrors(shots, SHADOWS)];
    // A planned shot has a wait only if a contraption is moving.
    const launch =
      shot.wait === undefined ? null : before.real.snapshot!.state.phaseSince + toTicks(shot.wait);
    const shadows = before.shadows.map((shadow, index) => {
      const [copy, ready] = [copies[index]!.at(-1)!, shadow.snapshot?.state.phaseSince ?? 0];
      const timed = launch === null ? copy : onTime(blueprint, copy, launch + late[index]!.at(-1)!, ready);
      return fireShot(blueprint, shadow, timed, work);
    });
    return { real, shadows: await Promise.all(shadows) };
  }

  /** Returns null if no shot helps. A win that the shadows cannot repeat is rejected, since it would end the game. */
  private async bestShot(before: Games, plan: Shot[]): Promise<Games | null> {
    let best: Games | null = null;
    for (let round = 0; round < this.effort.rounds; round++) {
      const shots = plan.slice(round * ROUND.shots, (round + 1) * ROUND.shots);
      const tried = await Promise.all(
        shots.map(async (shot) => ({
          shot,
          real: await fireShot(this.blueprint, before.real, shot, this.work),
        })),
      );
      const promising = tried
        .filter(({ real }) => real.outcome !== 'lost' && workIn(real) < workIn(before.real))
        .sort((a, b) => workIn(a.real) - workIn(b.real))
        .slice(0, ROUND.shadowed);
      for (const { shot, real } of promising) {
        const after = await this.shadowed(before, shot, real);
        if (isSteadyWin(after)) return after;
        if (real.outcome === null && (!best || workLeft(after) < workLeft(best))) best = after;
      }
      if (best && workLeft(before) - workLeft(best) >= this.effort.enough) break;
    }
    return best;
  }
}

/**
 * Looks for a win that survives aiming error, whereas `searchForWin` looks for any win. It is greedy, one bird at a
 * time with no backtracking, so it is quick and finds only wins that a person could work out in the same way. `still`
 * is true for a level in which nothing moves until a shot is fired.
 */
export function searchForSteadyWin(
  blueprint: Blueprint,
  effort: Effort,
  work: Work,
  still: boolean,
): Promise<Attempt | null> {
  return new SteadySearch(blueprint, work, EFFORTS[effort], still).run();
}
