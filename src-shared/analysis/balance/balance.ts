import { clamp } from '../../math/scalar.ts';
import { nounsOf } from '../../model/nouns.ts';
import type { Level } from '../../model/scene.ts';
import { blueprintOf } from '../../sim/blueprint.ts';
import { difficultyOf, HARDEST, measure, type DifficultyMetrics } from '../difficulty.ts';
import { forgivenessOf } from '../forgiveness.ts';
import { usualMaterials } from '../generate/cast.ts';
import { idleFault } from '../idle-text.ts';
import { checkIdle } from '../idle.ts';
import type { Work } from '../pool.ts';
import { missingForGame, replayProof } from '../proof.ts';
import { ignoresSpareBirds } from '../random-play.ts';
import { checkRest } from '../rest.ts';
import { solve } from '../solve.ts';
import { storedFigures } from '../stored-figures.ts';
import { birdCount } from './edits.ts';
import { findOneShotWin, removeCheapWin } from './no-cheap-win.ts';
import { balanceToDifficulty, baseVariant, type Search } from './to-difficulty.ts';
import type { Proved, Suggestion, Variant } from './variant.ts';

export type { Suggestion };

/** A number is a difficulty. */
export type BalanceRequest = number | 'easier' | 'harder' | 'no_cheap_win';

/** How far "easier" and "harder" move the difficulty. */
export const BALANCE_STEP = 2;

/** How near the figures must come. Fresh samples differ by about half a point, so this leaves them within one. */
const TOLERANCE = 0.5;

const TRIALS: Search['trials'] = [5, 3, 2];

export type Balance =
  /** `reason` is whole sentences that say what to do first. */
  | { result: 'refused'; reason: string }
  | {
      /** `already` is for a level that is as was asked. Only `suggested` has suggestions, best first. */
      result: 'suggested' | 'already' | 'nothing_found';
      before: DifficultyMetrics;
      /** The difficulty that was aimed at. Null for no cheap win. */
      target: number | null;
      suggestions: Suggestion[];
    };

/** The level's own proof if that is valid, and otherwise the bot's. A string says why there can be none. */
async function proofToStartFrom(level: Level, work: Work): Promise<Proved | string> {
  const missing = missingForGame(level);
  if (missing) return missing;
  if (birdCount(level) === 0)
    return `It has no ${nounsOf(level).projectile.other}, and only shots can be measured.`;
  const blueprint = blueprintOf(level);
  const [rest, idle, { win }] = await Promise.all([
    checkRest(blueprint, work),
    checkIdle(blueprint, work),
    replayProof(level, work),
  ]);
  if (!rest.atRest) return 'It is not at rest. Run Settle first.';
  const ending = idleFault(idle, level);
  if (ending) return ending;
  if (win) {
    const forgiveness =
      storedFigures(level)?.forgiveness ??
      (await forgivenessOf(blueprint, win.shots, work, undefined, 0, win.orders));
    return { proof: level.scene.proof!, forgiveness };
  }
  const solution = await solve(level, work);
  return solution.result === 'won'
    ? solution
    : 'No win was found, so there is no difficulty to start from. Test Winnable says what is in the way.';
}

async function figuresOf(base: Variant, proved: Proved, work: Work): Promise<DifficultyMetrics> {
  const { level } = base;
  if (!ignoresSpareBirds(blueprintOf(level))) return measure(level, proved, work);
  const [birdsUsed, birds] = [proved.proof.shots.length, birdCount(level)];
  return { forgiveness: proved.forgiveness, randomWinRate: (await base.luck())(birds), birdsUsed, birds };
}

function targetOf(request: Exclude<BalanceRequest, 'no_cheap_win'>, from: number): number {
  if (typeof request === 'number') return request;
  return clamp(
    Math.round(10 * (from + (request === 'harder' ? BALANCE_STEP : -BALANCE_STEP))) / 10,
    0,
    HARDEST,
  );
}

/** Balance: tries small edits, and measures each. The same request always gives the same suggestions. */
export async function balance(level: Level, request: BalanceRequest, work: Work): Promise<Balance> {
  const starting: Work = { ...work, onProgress: ({ label }) => work.onProgress?.({ label, share: 0.1 }) };
  const proved = await proofToStartFrom(level, starting);
  if (typeof proved === 'string') return { result: 'refused', reason: proved };
  const materials = usualMaterials(level.tuning);
  // The bot starts each variant from this proof.
  const start = { ...level, scene: { ...level.scene, proof: proved.proof } };
  const stored = storedFigures(start);
  const isHarder =
    typeof request === 'number' ? stored && request > difficultyOf(stored) : request !== 'easier';
  const base = baseVariant(start, !isHarder, starting);
  const before = stored ?? (await figuresOf(base, proved, starting));
  const report = (target: number | null, suggestions: Suggestion[] | null): Balance => {
    const result = suggestions ? (suggestions.length > 0 ? 'suggested' : 'nothing_found') : 'already';
    return { result, before, target, suggestions: suggestions ?? [] };
  };

  if (request === 'no_cheap_win') {
    const { shots } = proved.proof;
    const cheap = shots.length === 1 ? shots[0] : await findOneShotWin(blueprintOf(level), [], starting);
    return report(null, cheap ? await removeCheapWin(start, cheap, before, materials, work) : null);
  }
  const difficulty = targetOf(request, difficultyOf(before));
  if (Math.abs(difficulty - difficultyOf(before)) <= TOLERANCE) return report(difficulty, null);
  const search: Search = {
    difficulty,
    tolerance: TOLERANCE,
    wanted: 3,
    trials: TRIALS,
    spare: [0, Infinity],
    materials,
  };
  return report(difficulty, await balanceToDifficulty(base, proved, before, search, work));
}
