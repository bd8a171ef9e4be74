import { Prover } from '../../src-shared/analysis/bot/prover.ts';
import { forgivenessOf } from '../../src-shared/analysis/forgiveness.ts';
import type { Attempt } from '../../src-shared/analysis/jobs/play.ts';
import type { Work } from '../../src-shared/analysis/pool.ts';
import { proofFrom } from '../../src-shared/analysis/proof.ts';
import { DEFAULT_BUDGET } from '../../src-shared/analysis/solve.ts';
import { measureStars, soundMeasuredStars, withWin } from '../../src-shared/analysis/stars.ts';
import type { Level, Shot } from '../../src-shared/model/scene.ts';
import { blueprintOf } from '../../src-shared/sim/blueprint.ts';
import { steadiestWins } from './steadiest-win.ts';

/** The goal is that at least 30% of any 20 replays win. A proof with this forgiveness misses that about once in 150. */
const AIM = { forgiveness: 0.55, replays: 50, seed: 12 };

/** How many of each search's wins are measured. */
const WINS_MEASURED = 2;

export interface Mending {
  /** One search runs with each seed, until a proof is forgiving enough. */
  seeds: number[];
  /** An extra test that a win must pass. */
  accepts?: ((level: Level, win: Attempt) => Promise<boolean>) | undefined;
}

/** Finds the most forgiving proof that it can that wins with any pause. The level's layout and birds are unchanged. */
export async function mendProof(
  level: Level,
  { seeds, accepts }: Mending,
  work: Work,
): Promise<{ level: Level; forgiveness: number }> {
  const blueprint = blueprintOf(level);
  const prover = new Prover(blueprint, true, DEFAULT_BUDGET, work);
  const replay = (shots: Shot[]): Promise<Attempt> => work.pool.run('replay', { blueprint, shots });
  /** A win's forgiveness, or zero if the win is unacceptable or does not beat `toBeat`. */
  const rate = async (win: Attempt, toBeat: number): Promise<number> => {
    if (win.outcome !== 'won' || (accepts && !(await accepts(level, win)))) return 0;
    const forgiveness = await forgivenessOf(blueprint, win.shots, work, AIM.replays, AIM.seed);
    return forgiveness > toBeat && !(await prover.tester.losingPauses(win)) ? forgiveness : 0;
  };

  const own = await replay(level.scene.proof!.shots);
  let best = { win: own, forgiveness: await rate(own, 0) };
  for (const seed of seeds) {
    if (best.forgiveness >= AIM.forgiveness) break;
    // Every other search starts from scratch, since the known first shots may be the problem.
    const options = {
      known: seed % 2 === 1 ? best.win.shots : [],
      mostBirds: blueprint.sling!.birds.length - 1,
      seed,
    };
    for (const { shots } of (await steadiestWins(blueprint, options, work)).slice(0, WINS_MEASURED)) {
      const win = await replay(shots);
      const forgiveness = best.forgiveness < AIM.forgiveness ? await rate(win, best.forgiveness) : 0;
      if (forgiveness > 0) best = { win, forgiveness };
    }
  }
  const { win, forgiveness } = best;
  if (win.hash === level.scene.proof!.hash) return { level, forgiveness };
  // Players keep the stars that they have earned, unless the new proof cannot earn them.
  const stars = soundMeasuredStars(level.scene, win.score) ?? (await measureStars(blueprint, [win], work));
  const scene = withWin(level.scene, { proof: proofFrom(win, level, 'bot'), stars });
  return { level: { ...level, scene }, forgiveness };
}
