import { goalFaults } from '../model/goal-faults.ts';
import { GOAL_TARGETS, goalLabel, plannedGoals } from '../model/goals.ts';
import { hierarchyOf } from '../model/groups.ts';
import { namesIn } from '../model/missing-names.ts';
import { nounsOf } from '../model/nouns.ts';
import { isArea } from '../model/objects/area.ts';
import { allowsOrders } from '../model/orders.ts';
import { hasWinRule } from '../model/rules.ts';
import { objectsOfType, slingshotOf, type Level, type Proof, type Stars } from '../model/scene.ts';
import { TARGETS } from '../model/targets.ts';
import { blueprintOf } from '../sim/blueprint.ts';
import { orderFault } from '../sim/stickman/orders.ts';
import { fingerprintOf, matchesFingerprint } from './fingerprint.ts';
import type { Attempt } from './jobs/play.ts';
import type { Work } from './pool.ts';
import { highestScore, soundMeasuredStars, typedStars } from './stars.ts';

export type ProofStatus = 'valid' | 'stale' | 'failed' | 'none';

/** The state of a proof as judged by its fingerprint, without a replay. */
export type ProofFreshness = 'current' | 'stale' | 'none';

export function proofFreshness(level: Level): ProofFreshness {
  const { proof } = level.scene;
  if (!proof) return 'none';
  return matchesFingerprint(level, proof.fingerprint) ? 'current' : 'stale';
}

/** The star thresholds that apply: those that the designer typed, or those measured for the current content. */
export function starsInForce(level: Level): Stars | undefined {
  const { scene } = level;
  const typed = typedStars(scene);
  if (typed || proofFreshness(level) !== 'current') return typed;
  return soundMeasuredStars(scene, Math.min(scene.proof!.score, highestScore(blueprintOf(level))));
}

/** What is wrong with the first of the proof's orders that no player could give, or null. */
export function refusedOrder(level: Level): string | null {
  const orders = level.scene.proof?.orders;
  if (!orders) return null;
  const blueprint = blueprintOf(level);
  return orders.map((order) => orderFault(blueprint, order)).find(Boolean)?.message ?? null;
}

/** `replay` is null unless the proof is current. `win` is the same replay, when it wins. */
export async function replayProof(
  level: Level,
  work: Work,
): Promise<{ status: ProofStatus; win: Attempt | null; replay: Attempt | null }> {
  const freshness = proofFreshness(level);
  if (freshness !== 'current') return { status: freshness, win: null, replay: null };
  if (refusedOrder(level)) return { status: 'failed', win: null, replay: null };
  const { shots, orders } = level.scene.proof!;
  const replay = await work.pool.run('replay', { blueprint: blueprintOf(level), shots, orders }, work.signal);
  return replay.outcome === 'won'
    ? { status: 'valid', win: replay, replay }
    : { status: 'failed', win: null, replay };
}

export async function checkProof(
  level: Level,
  work: Work,
): Promise<{ status: ProofStatus; hashDiffers: boolean }> {
  const { status, win } = await replayProof(level, work);
  return { status, hashDiffers: win !== null && win.hash !== level.scene.proof!.hash };
}

export function proofFrom({ shots, orders, score, hash }: Attempt, level: Level, by: Proof['by']): Proof {
  return { by, shots, ...(orders && { orders }), score, hash, fingerprint: fingerprintOf(level) };
}

/** The level's own proof, brought up to date with a replay of it. It keeps its figures only if nothing has changed. */
export function renewedProof(win: Attempt, level: Level): Proof {
  const { orders: _replaced, figures, ...earlier } = level.scene.proof!;
  const holds = figures && win.hash === earlier.hash && proofFreshness(level) === 'current';
  return { ...earlier, ...proofFrom(win, level, earlier.by), ...(holds && { figures }) };
}

/** The first goal that no game could meet, as a sentence. */
function hopelessGoal(level: Level): string | null {
  const { scene } = level;
  const hierarchy = hierarchyOf(scene.objects);
  for (const [index, { goal, members, needed }] of plannedGoals(scene).entries()) {
    const present = members
      .flatMap((id) => hierarchy.byId.get(id) ?? [])
      .filter(TARGETS[GOAL_TARGETS[goal.goal]].fits);
    const hasPlace = goal.goal !== 'deliver' || isArea(hierarchy.byId.get(goal.area ?? ''));
    if (goal.goal === 'protect' || (hasPlace && present.length >= Math.max(1, needed))) continue;
    const [fault] = goalFaults(goal, scene, namesIn(level));
    if (fault)
      return `${goalLabel(index)} ${fault.message}, so it cannot be met. Mend the goal, or delete it.`;
  }
  return null;
}

function missingGoal(level: Level): string | null {
  const { target, launcher } = nounsOf(level);
  if (plannedGoals(level.scene).some(({ goal }) => goal.goal !== 'protect')) return hopelessGoal(level);
  const lack = objectsOfType(level.scene, 'pig').length === 0 ? 'no' : 'only protected';
  return `It has ${lack} ${target.other}. Add one from the library, a goal, or a rule that wins. For a scene to watch, delete the ${launcher.one}.`;
}

/** What a level lacks before there is a game to win, or null. */
export function missingForGame(level: Level): string | null {
  const sling = slingshotOf(level.scene);
  const { projectile, launcher } = nounsOf(level);
  if (!sling) return `It has no ${launcher.one}. Add one from the library.`;
  const goal = hasWinRule(level.scene) ? null : missingGoal(level);
  if (goal || sling.birds.length > 0 || allowsOrders(level.scene)) return goal;
  return `Its ${launcher.one} has no ${projectile.other}. Select the ${launcher.one} and add one.`;
}
