import { mean } from '../../math/scalar.ts';
import { isSlingshot } from '../../model/objects/slingshot.ts';
import { objectsOfType, type Level, type Scene, type Shot } from '../../model/scene.ts';
import { blueprintOf } from '../../sim/blueprint.ts';
import { Prover } from '../bot/prover.ts';
import { searchForSteadyWin, type Effort } from '../bot/steady.ts';
import { difficultyOf, measure, type DifficultyMetrics } from '../difficulty.ts';
import { playAtRandom, shareWon, STEADY_FROM } from '../forgiveness.ts';
import { verifyLevel } from '../gate.ts';
import { checkIdle } from '../idle.ts';
import type { Attempt } from '../jobs/play.ts';
import { findLoads } from '../load-bearing.ts';
import type { Work } from '../pool.ts';
import { proofFrom } from '../proof.ts';
import { applyMoves, settle } from '../settle.ts';
import { DEFAULT_BUDGET } from '../solve.ts';
import { measureStars } from '../stars.ts';
import { bypassesContraptions } from './contraption-wins.ts';
import { layOut } from './layout.ts';
import type { Plan } from './plan.ts';

/** The project's assets and tuning, which a generated level uses. */
export type Kit = Pick<Level, 'assets' | 'tuning' | 'nouns'>;

/**
 * Random games used to choose the number of birds and to reject a layout early. The full measurement begins with the
 * same games.
 */
const TRIAL_GAMES = 16;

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
  accepts?: (level: Level, win: Attempt) => Promise<boolean>;
}

export type Rejection =
  'too_wide' | 'unstable' | 'no_support' | 'no_win' | 'bypassed' | 'too_easy' | 'too_hard';

export interface Built {
  level: Level;
  figures: DifficultyMetrics;
}

/** Whether any of the most likely blocks is load-bearing. */
export async function hasSupport(level: Level, work: Work): Promise<boolean> {
  const blueprint = blueprintOf(level);
  const { loads } = await findLoads(blueprint, work, undefined, SUPPORTS_TRIED * blueprint.bodies.length);
  return loads.some(({ falls }) => falls.length >= LEAST_LOAD);
}

function withBirds(level: Level, count: number): Level {
  const objects = level.scene.objects.map((object) =>
    isSlingshot(object) ? { ...object, birds: object.birds.slice(0, count) } : object,
  );
  return { ...level, scene: { ...level.scene, objects } };
}

function birdsIn(scene: Scene): number {
  return objectsOfType(scene, 'slingshot')[0]!.birds.length;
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

/** Plays one set of random games with the most birds allowed, and estimates the difficulty for fewer birds from it. */
async function chooseBirds(
  level: Level,
  { birdsUsed, forgiveness }: Pick<DifficultyMetrics, 'birdsUsed' | 'forgiveness'>,
  goal: Goal,
  work: Work,
): Promise<number | Rejection> {
  const most = Math.min(birdsIn(level.scene), birdsUsed + goal.spareBirds);
  const results = await playAtRandom(blueprintOf(withBirds(level, most)), TRIAL_GAMES, work);
  const offMiddle = (figures: DifficultyMetrics): number =>
    Math.abs(difficultyOf(figures) - mean(goal.difficulty));
  const best = Array.from({ length: most - birdsUsed }, (_, spare): DifficultyMetrics => {
    const birds = birdsUsed + 1 + spare;
    return { forgiveness, randomWinRate: shareWon(results, birds), birdsUsed, birds };
  }).reduce((nearest, each) => (offMiddle(each) < offMiddle(nearest) ? each : nearest));
  return missOf(best, goal) ?? best.birds;
}

interface Choice {
  shots: Shot[];
  forgiveness: number;
  birds: number;
}

/** The proof, and the number of birds for it. The cheap tests come first, since most layouts fail one. */
async function chooseProof(level: Level, goal: Goal, work: Work): Promise<Choice | Rejection> {
  const withOneSpare = blueprintOf(withBirds(level, birdsIn(level.scene) - 1));
  const steady = await searchForSteadyWin(withOneSpare, goal.effort, work, true);
  if (!steady) return 'no_win';
  const prover = new Prover(blueprintOf(level), true, DEFAULT_BUDGET, work);
  const choiceOf = async (win: Attempt): Promise<Choice | Rejection> => {
    if (goal.accepts && !(await goal.accepts(level, win))) return 'no_win';
    if (await bypassesContraptions(blueprintOf(level), win.shots, work)) return 'bypassed';
    const forgiveness = await prover.tester.forgiveness(win);
    if (forgiveness < STEADY_FROM) return 'no_win';
    const birds = await chooseBirds(level, { birdsUsed: win.shots.length, forgiveness }, goal, work);
    return typeof birds === 'string' ? birds : { shots: win.shots, forgiveness, birds };
  };
  if (!(await hasSupport(level, work))) return 'no_support';
  const choice = await choiceOf(steady);
  if (typeof choice === 'string') return choice;
  if (await prover.tester.losingPauses(steady)) return 'no_win';
  // Test Winnable would replace this win with a cheaper one and change the level's metrics, so do that now.
  const best = (await prover.improve([steady]))!;
  return best === steady ? choice : choiceOf(best);
}

/** Lays a plan out, then settles, proves, measures and verifies the level. */
export async function buildLevel(plan: Plan, goal: Goal, kit: Kit, work: Work): Promise<Built | Rejection> {
  const standing = await standUp(plan, kit, work);
  if (typeof standing === 'string') return standing;
  const choice = await chooseProof(standing, goal, work);
  if (typeof choice === 'string') return choice;

  const unproved = withBirds(standing, choice.birds);
  const blueprint = blueprintOf(unproved);
  const confirmed = await work.pool.run('replay', { blueprint, shots: choice.shots }, work.signal);
  if (confirmed.outcome !== 'won') return 'no_win';
  const proof = proofFrom(confirmed, unproved, 'bot');
  const proved = { ...unproved, scene: { ...unproved.scene, proof } };
  const figures = await measure(proved, { proof, forgiveness: choice.forgiveness }, work);
  const miss = missOf(figures, goal);
  if (miss) return miss;
  const [stars, verdict] = await Promise.all([
    measureStars(blueprint, [confirmed], work),
    verifyLevel(proved, work),
  ]);
  if (verdict.failures.length > 0) return 'unstable';
  return { level: { ...proved, scene: { ...proved.scene, stars } }, figures };
}
