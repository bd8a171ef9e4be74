import { objectsOfType, type Level, type Scene } from '../../model/scene.ts';
import { blueprintOf } from '../../sim/blueprint.ts';
import { searchForSteadyWin, type Effort } from '../bot/steady.ts';
import { difficultyOf, type Figures } from '../difficulty.ts';
import { forgivenessOf, playAtRandom, shareWon } from '../forgiveness.ts';
import { verifyLevel } from '../gate.ts';
import { checkIdle } from '../idle.ts';
import type { Attempt } from '../jobs/play.ts';
import { findLoads } from '../load-bearing.ts';
import type { Work } from '../pool.ts';
import { proofFrom } from '../proof.ts';
import { applyMoves, settle } from '../settle.ts';
import { measureStars } from '../stars.ts';
import { layOut } from './layout.ts';
import type { Plan } from './plan.ts';

/** What a project brings to a level. */
export type Kit = Pick<Level, 'assets' | 'tuning'>;

/** Every generated proof is forgiven at least this often. */
const LEAST_FORGIVENESS = 0.3;

/** A block bears a load if so many pieces fall without it. */
const LEAST_LOAD = 3;

/** Blocks taken away in search of one. */
const SUPPORTS_TRIED = 4;

/** Units. A piece that Settle moves further has fallen, and the structure is a ruin. */
const MOST_SETTLING = 6;

export interface Goal {
  /** On the scale of `difficultyOf`. The level gets the number of birds that brings it nearest the middle. */
  difficulty: [low: number, high: number];
  /** The most birds beyond those that the proof uses. There is always one. */
  spareBirds: number;
  /** Played by the random player. */
  games: number;
  effort: Effort;
  /** A further test of the win. */
  accepts?: (level: Level, win: Attempt) => Promise<boolean>;
}

export type Rejection = 'too_wide' | 'unstable' | 'no_support' | 'no_win' | 'too_easy' | 'too_hard';

export interface Built {
  level: Level;
  figures: Figures;
}

/** Whether one of the likeliest blocks holds a structure up. */
export async function hasSupport(level: Level, work: Work): Promise<boolean> {
  const blueprint = blueprintOf(level);
  const { loads } = await findLoads(blueprint, work, undefined, SUPPORTS_TRIED * blueprint.bodies.length);
  return loads.some(({ falls }) => falls.length >= LEAST_LOAD);
}

function withBirds(level: Level, count: number): Level {
  const objects = level.scene.objects.map((object) =>
    object.type === 'slingshot' ? { ...object, birds: object.birds.slice(0, count) } : object,
  );
  return { ...level, scene: { ...level.scene, objects } };
}

function birdsIn(scene: Scene): number {
  return objectsOfType(scene, 'slingshot')[0]!.birds.length;
}

async function standUp(plan: Plan, kit: Kit, work: Work): Promise<Level | Rejection> {
  const scene = layOut(plan, kit.assets);
  if (!scene) return 'too_wide';
  const { atRest, moved } = await settle({ ...kit, scene }, work);
  if (!atRest || moved.some(({ distance }) => distance > MOST_SETTLING)) return 'unstable';
  const level = { ...kit, scene: applyMoves(scene, moved) };
  const { outcome, moving } = await checkIdle(blueprintOf(level), work);
  return outcome === null && moving.length === 0 ? level : 'unstable';
}

/** One set of random games, with the most birds that the level may keep, gives the figures for any fewer. */
async function chooseBirds(
  level: Level,
  { birdsUsed, forgiveness }: Pick<Figures, 'birdsUsed' | 'forgiveness'>,
  { difficulty: [low, high], spareBirds, games }: Goal,
  work: Work,
): Promise<Figures | Rejection> {
  const most = Math.min(birdsIn(level.scene), birdsUsed + spareBirds);
  const results = await playAtRandom(blueprintOf(withBirds(level, most)), games, work);
  const offMiddle = (figures: Figures): number => Math.abs(difficultyOf(figures) - (low + high) / 2);
  const best = Array.from({ length: most - birdsUsed }, (_, spare): Figures => {
    const birds = birdsUsed + 1 + spare;
    return { forgiveness, randomWinRate: shareWon(results, birds), birdsUsed, birds };
  }).reduce((nearest, each) => (offMiddle(each) < offMiddle(nearest) ? each : nearest));
  if (difficultyOf(best) < low) return 'too_easy';
  return difficultyOf(best) < high ? best : 'too_hard';
}

/** Lays a plan out, and takes it through Settle, the bot, the measurements and the gate of `verify`. */
export async function buildLevel(plan: Plan, goal: Goal, kit: Kit, work: Work): Promise<Built | Rejection> {
  const standing = await standUp(plan, kit, work);
  if (typeof standing === 'string') return standing;

  const win = await searchForSteadyWin(
    blueprintOf(withBirds(standing, plan.birds.length - 1)),
    goal.effort,
    work,
  );
  if (!win || (goal.accepts && !(await goal.accepts(standing, win)))) return 'no_win';
  const birdsUsed = win.shots.length;
  const [forgiveness, supported] = await Promise.all([
    forgivenessOf(blueprintOf(standing), win.shots, work),
    hasSupport(standing, work),
  ]);
  if (!supported) return 'no_support';
  if (forgiveness < LEAST_FORGIVENESS) return 'no_win';
  const figures = await chooseBirds(standing, { birdsUsed, forgiveness }, goal, work);
  if (typeof figures === 'string') return figures;

  const unproved = withBirds(standing, figures.birds);
  const blueprint = blueprintOf(unproved);
  const confirmed = await work.pool.run('replay', { blueprint, shots: win.shots }, work.signal);
  if (confirmed.outcome !== 'won') return 'no_win';
  const proved = { ...unproved, scene: { ...unproved.scene, proof: proofFrom(confirmed, unproved, 'bot') } };
  const [stars, verdict] = await Promise.all([
    measureStars(blueprint, [confirmed], work),
    verifyLevel(proved, work),
  ]);
  if (verdict.failures.length > 0) return 'unstable';
  return { level: { ...proved, scene: { ...proved.scene, stars } }, figures };
}
