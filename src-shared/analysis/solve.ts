import { sameData } from '../model/json.ts';
import { allowsOrders } from '../model/orders.ts';
import type { Level, Order, Proof, Shot, Stars } from '../model/scene.ts';
import { blueprintOf } from '../sim/blueprint.ts';
import type { GoalView } from '../sim/goals/progress.ts';
import { Prover, type MappedWins } from './bot/prover.ts';
import { checkIdle, type IdleReport } from './idle.ts';
import type { Attempt } from './jobs/play.ts';
import { standsStill } from './pauses.ts';
import type { Work } from './pool.ts';
import { missingForGame, proofFreshness, proofFrom, renewedProof } from './proof.ts';
import { measureStars, soundMeasuredStars } from './stars.ts';
import type { TimingWindow } from './timing.ts';

/** The most shots that a search simulates. */
export const DEFAULT_BUDGET = 1000;

export interface Solved {
  result: 'won';
  proof: Proof;
  stars: Stars;
  /** How the goals stand at the end of the proof. */
  goals: GoalView[];
  /** The share of the proof's replays that still win with a little aiming error. */
  forgiveness: number;
  /** The proof's shots with pauses that make them lose. Checked only in a level where nothing moves by itself. */
  losingPauses?: Shot[] | undefined;
  /** For each shot of the proof that has to be timed against a contraption. */
  timing?: TimingWindow[] | undefined;
  /** A win with fewer birds that is too hard to repeat to be the proof. */
  luckyWin?: Attempt | undefined;
  /** The bot's win, if the proof is a designer's that still wins but the bot's is steadier or uses fewer birds. */
  better?: Solved;
  shotsTried: number;
  idle?: IdleReport;
}

export interface Unsolved {
  result: 'not_found';
  best: Attempt;
  shotsTried: number;
  idle: IdleReport;
}

/** The level wins or loses with no shot fired, so no win would prove anything. */
export interface EndsByItself {
  result: 'idle';
  /** The replay of no shots. */
  unplayed: Attempt;
  shotsTried: 0;
  idle: IdleReport;
}

export type Solution = Solved | Unsolved | EndsByItself;

export interface SolveOptions {
  mappedWins?: MappedWins | undefined;
  /** If the existing proof still wins, only measures it and does not search for a better one. */
  keepProof?: boolean;
}

/** Measures a win that is about to become the proof. */
async function appraise(win: Attempt, prover: Prover): Promise<Omit<Solved, 'proof' | 'stars'>> {
  const { tester, wins, shotsTried } = prover;
  const [luckyWin] = wins
    .filter(({ shots }) => shots.length < win.shots.length)
    .sort((a, b) => a.shots.length - b.shots.length);
  const [forgiveness, pauses, windows] = await Promise.all([
    tester.forgiveness(win),
    tester.losingPauses(win),
    prover.timingWindows(win),
  ]);
  const losingPauses = pauses ?? undefined;
  const timing = windows.length > 0 ? windows : undefined;
  return { result: 'won', goals: win.goals, forgiveness, losingPauses, timing, luckyWin, shotsTried };
}

/** True for the same win, and for the same with needless shots left out. */
function isPartOf(part: Attempt, { shots }: Attempt): boolean {
  const isAmong = ({ angle, power }: Shot): boolean =>
    shots.some((shot) => shot.angle === angle && shot.power === power);
  return part.shots.length < shots.length ? part.shots.every(isAmong) : sameData(part.shots, shots);
}

/** `win` is the replay of the level's own proof, possibly with needless shots dropped. */
async function withOwnProof(level: Level, win: Attempt, prover: Prover, work: Work): Promise<Solved> {
  const earlier = level.scene.proof!;
  const proof = renewedProof(win, level);
  const unchanged = proofFreshness(level) === 'current' && proof.hash === earlier.hash;
  const stars =
    (unchanged && soundMeasuredStars(level.scene, win.score)) ||
    (await measureStars(blueprintOf(level), [win], work));
  return { ...(await appraise(win, prover)), proof, stars };
}

async function withNewProof(level: Level, win: Attempt, prover: Prover, work: Work): Promise<Solved> {
  // Three stars never ask for more than the proof shows to be possible.
  const matched = prover.wins.filter(
    ({ score, shots }) => score <= win.score && shots.length <= win.shots.length,
  );
  const [stars, appraisal] = await Promise.all([
    measureStars(blueprintOf(level), matched, work),
    appraise(win, prover),
  ]);
  return { ...appraisal, proof: proofFrom(win, level, 'bot'), stars };
}

/**
 * Test Winnable. The level's own proof is replayed first, and is kept unless a steadier or cheaper win turns up, so
 * that testing twice changes nothing. If it no longer wins, the search starts near its shots. `onFirstWin` is called as
 * soon as there is any win, before the time spent on improving and measuring it.
 */
export async function solve(
  level: Level,
  work: Work,
  budget = DEFAULT_BUDGET,
  onFirstWin?: (win: Attempt) => void,
  { mappedWins, keepProof = false }: SolveOptions = {},
): Promise<Solution> {
  const blueprint = blueprintOf(level);
  const idle = await checkIdle(blueprint, work);
  const replay = (shots: Shot[], orders?: Order[]): Promise<Attempt> =>
    work.pool.run('replay', { blueprint, shots, orders }, work.signal);
  if (idle.outcome !== null && !missingForGame(level))
    return { result: 'idle', unplayed: await replay([]), shotsTried: 0, idle };

  const prover = new Prover(blueprint, standsStill(blueprint, idle), budget, work);
  const { proof: earlier } = level.scene;
  const again = earlier && (await replay(earlier.shots, earlier.orders));
  const own = again?.outcome === 'won' ? again : undefined;
  if (own) {
    onFirstWin?.(own);
    prover.shotsTried = Math.min(budget, own.shots.length);
    // The bot gives no orders, so it has nothing to improve such a win with.
    if (keepProof || own.orders) return { ...(await withOwnProof(level, own, prover, work)), idle };
  }
  if (blueprint.sling?.birds.length === 0 && allowsOrders(level.scene))
    return { result: 'not_found', best: await replay([]), shotsTried: 0, idle };
  const { wins, best } = own
    ? { wins: [own], best: own }
    : await prover.search({ hint: earlier?.shots ?? [], onFirstWin });
  const chosen = await prover.improve(wins, mappedWins);
  if (own && chosen && isPartOf(chosen, own))
    return { ...(await withOwnProof(level, chosen, prover, work)), idle };

  const confirmed = chosen ? await replay((await prover.retimed(chosen)).shots) : best;
  if (confirmed.outcome !== 'won')
    return { result: 'not_found', best: confirmed, shotsTried: prover.shotsTried, idle };
  const solved = { ...(await withNewProof(level, confirmed, prover, work)), idle };
  if (!own || earlier?.by !== 'designer') return solved;
  return { ...(await withOwnProof(level, own, prover, work)), idle, better: solved };
}

/** True if keeping this solution would replace a designer's proof with the bot's. The caller should ask first. */
export function displacesDesigner(level: Level, { proof }: Pick<Solved, 'proof'>): boolean {
  return level.scene.proof?.by === 'designer' && proof.by !== 'designer';
}
