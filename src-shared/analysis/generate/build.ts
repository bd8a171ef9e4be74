import { mean } from '../../math/scalar.ts';
import type { Inputs } from '../../model/orders.ts';
import type { Level } from '../../model/scene.ts';
import { blueprintOf } from '../../sim/blueprint.ts';
import { birdCount, withBirdCount } from '../balance/edits.ts';
import { rankedBy } from '../balance/subject.ts';
import { balanceToDifficulty } from '../balance/to-difficulty.ts';
import { Variant, type Proved, type Suggestion } from '../balance/variant.ts';
import { Prover } from '../bot/prover.ts';
import { searchForSteadyWin, type Effort } from '../bot/steady.ts';
import { difficultyOf, type DifficultyMetrics } from '../difficulty.ts';
import { STEADY_FROM } from '../forgiveness.ts';
import { verifyLevel } from '../gate.ts';
import { checkIdle } from '../idle.ts';
import type { Attempt } from '../jobs/play.ts';
import { findLoads } from '../load-bearing.ts';
import type { Work } from '../pool.ts';
import { proofFrom } from '../proof.ts';
import { applyMoves, settle } from '../settle.ts';
import { DEFAULT_BUDGET } from '../solve.ts';
import { bypassesContraptions } from './contraption-wins.ts';
import { layOut } from './layout.ts';
import type { Plan } from './plan.ts';

/** The project's assets and tuning, which a generated level uses. */
export type Kit = Pick<Level, 'assets' | 'tuning' | 'nouns'>;

/** Random games used to reject a layout early. The full measurement goes on from them. */
const TRIAL_GAMES = 16;

/**
 * Balance is given a layout that seems to miss its range by at most `reach`, for so many `trials`. Further out, a new
 * layout is quicker. It aims `tolerance` inside the range.
 */
const BALANCING = { reach: 1, trials: 2, tolerance: 1 };

/** A block is load-bearing if at least this many pieces fall without it. */
const LEAST_LOAD = 3;

/** How many blocks to try removing when looking for a load-bearing one. */
const SUPPORTS_TRIED = 4;

/** If Settle moves a piece further than this many units, the structure has collapsed. */
const MOST_SETTLING = 6;

export interface Goal {
  /** On the scale of `difficultyOf`. The level gets the number of birds that brings it nearest the middle. */
  difficulty: [low: number, high: number];
  /** The most birds beyond those that the proof uses. There is always at least one spare. */
  spareBirds: number;
  effort: Effort;
  /** An extra test that the win must pass. */
  accepts?: (level: Level, win: Inputs) => Promise<boolean>;
}

export type Rejection =
  'too_wide' | 'unstable' | 'no_support' | 'no_win' | 'bypassed' | 'too_easy' | 'too_hard';

export interface Built {
  level: Level;
  figures: DifficultyMetrics;
  /** How many edits Balance made to the layout. */
  edits: number;
}

/** Whether any of the most likely blocks is load-bearing. */
export async function hasSupport(level: Level, work: Work): Promise<boolean> {
  const blueprint = blueprintOf(level);
  const { loads } = await findLoads(blueprint, work, undefined, SUPPORTS_TRIED * blueprint.bodies.length);
  return loads.some(({ falls }) => falls.length >= LEAST_LOAD);
}

async function standUp(plan: Plan, kit: Kit, work: Work): Promise<Level | Rejection> {
  const scene = layOut(plan, kit);
  if (!scene) return 'too_wide';
  const { atRest, moved } = await settle({ ...kit, scene }, work);
  if (!atRest || moved.some(({ distance }) => distance > MOST_SETTLING)) return 'unstable';
  const level = { ...kit, scene: applyMoves(scene, moved) };
  const { outcome, moving } = await checkIdle(blueprintOf(level), work);
  return outcome === null && moving.length === 0 ? level : 'unstable';
}

function missOf(figures: DifficultyMetrics, { difficulty: [low, high] }: Goal): Rejection | null {
  if (difficultyOf(figures) < low) return 'too_easy';
  return difficultyOf(figures) < high ? null : 'too_hard';
}

/** By how much a difficulty is outside the goal's range. */
function gapOf(figures: DifficultyMetrics, { difficulty: [low, high] }: Goal): number {
  return Math.max(0, low - difficultyOf(figures), difficultyOf(figures) - high);
}

/** The figures with the number of birds that brings the level nearest the middle of the goal. */
async function chooseBirds(
  layout: Variant,
  { proof: { shots }, forgiveness }: Proved,
  goal: Goal,
  games?: number,
): Promise<DifficultyMetrics> {
  const luck = await layout.luck(games);
  const birdsUsed = shots.length;
  const choices = Array.from(
    { length: Math.min(goal.spareBirds, layout.mostBirds - birdsUsed) },
    (_, spare) => {
      const birds = birdsUsed + 1 + spare;
      return { forgiveness, randomWinRate: luck(birds), birdsUsed, birds };
    },
  );
  return rankedBy(choices, (figures) => -Math.abs(difficultyOf(figures) - mean(goal.difficulty)))[0]!;
}

async function flawOf(level: Level, win: Inputs, goal: Goal, work: Work): Promise<Rejection | null> {
  if (goal.accepts && !(await goal.accepts(level, win))) return 'no_win';
  return (await bypassesContraptions(blueprintOf(level), win.shots, work)) ? 'bypassed' : null;
}

/** A steady win, and the layout with the most birds that it may have. The cheap tests come first, since most layouts fail one. */
async function prove(
  level: Level,
  goal: Goal,
  work: Work,
): Promise<{ layout: Variant; proved: Proved } | Rejection> {
  if (!(await hasSupport(level, work))) return 'no_support';
  const withOneSpare = blueprintOf(withBirdCount(level, birdCount(level) - 1));
  const steady = await searchForSteadyWin(withOneSpare, goal.effort, work, true);
  if (!steady) return 'no_win';
  const prover = new Prover(blueprintOf(level), true, DEFAULT_BUDGET, work);
  const provedBy = async (win: Attempt): Promise<Proved | Rejection> =>
    (await flawOf(level, win, goal, work)) ??
    ((await prover.tester.forgives(win, STEADY_FROM))
      ? { proof: proofFrom(win, level, 'bot'), forgiveness: await prover.tester.forgiveness(win) }
      : 'no_win');
  const first = await provedBy(steady);
  if (typeof first === 'string') return first;

  const most = Math.min(birdCount(level), steady.shots.length + goal.spareBirds);
  const layout = new Variant([], withBirdCount(level, most), most, work);
  const guess = await chooseBirds(layout, first, goal, TRIAL_GAMES);
  if (gapOf(guess, goal) > BALANCING.reach) return missOf(guess, goal)!;
  if (await prover.tester.losingPauses(steady)) return 'no_win';
  // Test Winnable would replace this win with a cheaper one and change the level's metrics, so do that now.
  const best = (await prover.improve([steady]))!;
  const proved = best === steady ? first : await provedBy(best);
  return typeof proved === 'string' ? proved : { layout, proved };
}

/** Edits a layout that has just missed its range, using only the materials of its plan. */
async function balanced(
  { layout, proved }: { layout: Variant; proved: Proved },
  figures: DifficultyMetrics,
  plan: Plan,
  goal: Goal,
  work: Work,
): Promise<Suggestion | undefined> {
  const [low, high] = goal.difficulty;
  const tolerance = Math.min(BALANCING.tolerance, (high - low) / 2);
  const level = withBirdCount(layout.level, figures.birds);
  const start = { ...level, scene: { ...level.scene, proof: proved.proof } };
  const [suggestion] = await balanceToDifficulty(
    layout.withLevel(start),
    proved,
    figures,
    {
      difficulty: difficultyOf(figures) < low ? low + tolerance : high - tolerance,
      tolerance,
      wanted: 1,
      trials: [BALANCING.trials],
      spare: [1, goal.spareBirds],
      leastForgiveness: STEADY_FROM,
      materials: plan.plots.flatMap(({ materials }) => materials),
    },
    work,
  );
  if (!suggestion || (await flawOf(suggestion.level, suggestion.level.scene.proof!, goal, work)))
    return undefined;
  return (await hasSupport(suggestion.level, work)) ? suggestion : undefined;
}

/** Lays a plan out, then settles, proves, measures, balances and verifies the level. */
export async function buildLevel(plan: Plan, goal: Goal, kit: Kit, work: Work): Promise<Built | Rejection> {
  const standing = await standUp(plan, kit, work);
  if (typeof standing === 'string') return standing;
  const proving = await prove(standing, goal, work);
  if (typeof proving === 'string') return proving;

  const { layout, proved } = proving;
  const figures = await chooseBirds(layout, proved, goal);
  const miss = missOf(figures, goal);
  const made = miss
    ? await balanced(proving, figures, plan, goal, work)
    : await layout.suggest(proved, figures.birds);
  if (!made) return miss ?? 'no_win';
  const { level, after } = made;
  const rejection =
    missOf(after, goal) ?? ((await verifyLevel(level, work)).failures.length > 0 ? 'unstable' : null);
  return rejection ?? { level, figures: after, edits: miss ? made.edits.length : 0 };
}
