import { clamp, round3 } from '../math/scalar.ts';
import type { Proof, Scene, Shot, Stars } from '../model/scene.ts';
import type { Blueprint } from '../sim/blueprint.ts';
import { mostRulePoints } from '../sim/rules/limits.ts';
import { UNUSED_BIRD_POINTS } from '../sim/slingshot/game.ts';
import type { Attempt, Branch } from './jobs/play.ts';
import type { Work } from './pool.ts';
import { launchesOf } from './timing.ts';

/** Small aiming errors: degrees, and shares of the full draw. */
const NUDGES = [
  [0.4, 0],
  [-0.4, 0],
  [0, 0.005],
  [0, -0.005],
] as const;

/** The most wins to test, best first, for one that survives the nudges. */
const WINS_MEASURED = 3;

function nudged(shots: Shot[], [degrees, power]: readonly [number, number]): Shot[] {
  return shots.map((shot) => ({
    ...shot,
    angle: round3(shot.angle + degrees),
    power: clamp(round3(shot.power + power), 0, 1),
  }));
}

type Replayer = (shots: Shot[]) => Promise<Attempt>;

/** Caches the state before the last shot, since the best wins mostly differ only in that shot. */
function sharingOpenings(blueprint: Blueprint, { pool, signal }: Work): Replayer {
  const openings = new Map<string, Promise<Branch>>();
  return async (shots) => {
    const [opening, shot] = [shots.slice(0, -1), shots.at(-1)];
    const key = JSON.stringify(opening);
    if (!openings.has(key))
      openings.set(key, pool.run('finish', { blueprint, from: null, shots: opening }, signal));
    const opened = await openings.get(key)!;
    if (!opened.snapshot || !shot) return opened;
    const last = { blueprint, from: opened.snapshot, shot, taps: [shot.ability_at] };
    return (await pool.run('scout', last, signal))[0]!;
  };
}

/** The score that at least half of a win's nudged replays reach while still winning, or 0. */
async function survivingScore(win: Attempt, replay: Replayer): Promise<number> {
  const replays = await Promise.all(NUDGES.map((nudge) => replay(nudged(win.shots, nudge))));
  const scores = replays.map(({ outcome, score }) => (outcome === 'won' ? score : 0)).sort((a, b) => b - a);
  return Math.min(win.score, scores[NUDGES.length / 2 - 1]!);
}

/** The points for collecting a body, if a goal asks for that. */
function rewardFor({ goals }: Blueprint, body: number): number | undefined {
  return goals.find(({ goal, members }) => goal === 'collect' && members.includes(body))?.points;
}

/** The least that meeting the goals scores. A prop that falls out of the world scores nothing, and nor does a delivery. */
function pointsForGoals(blueprint: Blueprint): number {
  const counted = new Set<number>();
  return blueprint.goals.reduce((total, { goal, members, needed }) => {
    if (goal !== 'destroy' && goal !== 'collect') return total;
    const points = members.map((owner) => {
      if (counted.has(owner)) return 0;
      counted.add(owner);
      const [body, reward = Infinity] = [blueprint.bodies[owner], rewardFor(blueprint, owner)];
      return goal === 'collect' ? reward : Math.min(reward, body?.kind === 'pig' ? body.substance.points : 0);
    });
    return points
      .sort((a, b) => a - b)
      .slice(0, needed)
      .reduce((sum, each) => sum + each, total);
  }, 0);
}

/**
 * One star for any win, three for the best score that survives small aiming error, and two midway. If no win survives
 * the error, three stars require only the lowest winning score.
 */
export async function measureStars(blueprint: Blueprint, wins: Attempt[], work: Work): Promise<Stars> {
  const ranked = wins.toSorted((a, b) => b.score - a.score);
  const replay = sharingOpenings(blueprint, work);
  let surviving = 0;
  for (const [index, win] of ranked.slice(0, WINS_MEASURED).entries()) {
    work.onProgress?.({ label: 'Measuring the stars', share: index / WINS_MEASURED });
    const { orders } = win;
    const launches = await launchesOf(blueprint, win.shots, work, orders);
    surviving = await survivingScore(win, (shots) =>
      launches
        ? work.pool.run('replayOnTime', { blueprint, shots, orders, launches }, work.signal)
        : replay(shots),
    );
    if (surviving > 0) break;
  }
  const three = surviving || ranked.at(-1)!.score;
  // A rule can win with goals unmet, so the best score may be less than the goals' points.
  const one = Math.min(pointsForGoals(blueprint), three);
  return [one, Math.round((one + three) / 2), three];
}

export function starsEarned(stars: Stars, winningScore: number): number {
  return Math.max(1, stars.filter((needed) => winningScore >= needed).length);
}

/** An upper bound on the score: everything destroyed or collected with one bird, or with none where a stickman takes orders. */
export function highestScore(blueprint: Blueprint): number {
  const { bodies, sling, stickmen } = blueprint;
  const points = bodies.reduce(
    (sum, { breaks, substance }, body) =>
      sum + Math.max(breaks ? substance.points : 0, rewardFor(blueprint, body) ?? 0),
    0,
  );
  const fewest = stickmen.some(({ orders }) => orders) ? 0 : 1;
  return (
    points + mostRulePoints(blueprint) + Math.max(0, (sling?.birds.length ?? 0) - fewest) * UNUSED_BIRD_POINTS
  );
}

export function typedStars({ stars, stars_by: by }: Scene): Stars | undefined {
  return by === 'designer' ? stars : undefined;
}

export function starsRise([one, two, three]: Stars): boolean {
  return one <= two && two <= three;
}

/** Whether the stars rise, and a win with this score earns all three. */
function starsFit(stars: Stars, provedScore: number): boolean {
  return starsRise(stars) && stars[2] <= provedScore;
}

/** The scene's measured stars, unless it has none or a win with this score shows them to be wrong. */
export function soundMeasuredStars(scene: Scene, provedScore: number): Stars | undefined {
  return scene.stars && !typedStars(scene) && starsFit(scene.stars, provedScore) ? scene.stars : undefined;
}

/** A proof, and the stars that were measured with it. */
export interface MeasuredWin {
  proof: Proof;
  stars: Stars;
}

/** The scene with a new proof. Stars that the designer typed are kept; any others are replaced by the measured ones. */
export function withWin(scene: Scene, { proof, stars }: MeasuredWin): Scene {
  if (typedStars(scene)) return { ...scene, proof };
  const { stars_by: _unused, ...rest } = scene;
  return { ...rest, proof, stars };
}
