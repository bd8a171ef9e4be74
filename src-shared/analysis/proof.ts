import { hasUsualGoal } from '../model/goals.ts';
import { allowsOrders } from '../model/orders.ts';
import { hasWinRule } from '../model/rules.ts';
import {
  objectsOfType,
  slingshotOf,
  type Level,
  type Proof,
  type Scene,
  type Stars,
} from '../model/scene.ts';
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

/** `win` is the replay, when the proof is valid. */
export async function replayProof(
  level: Level,
  work: Work,
): Promise<{ status: ProofStatus; win: Attempt | null }> {
  const freshness = proofFreshness(level);
  if (freshness !== 'current') return { status: freshness, win: null };
  if (refusedOrder(level)) return { status: 'failed', win: null };
  const { shots, orders } = level.scene.proof!;
  const attempt = await work.pool.run(
    'replay',
    { blueprint: blueprintOf(level), shots, orders },
    work.signal,
  );
  return attempt.outcome === 'won' ? { status: 'valid', win: attempt } : { status: 'failed', win: null };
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

/** The level's own proof, brought up to date with a replay of it. */
export function renewedProof(win: Attempt, level: Level): Proof {
  const { orders: _replaced, ...earlier } = level.scene.proof!;
  return { ...earlier, ...proofFrom(win, level, earlier.by) };
}

/** What a scene lacks before there is a game to win, or null. */
export function missingForGame(scene: Scene): string | null {
  const sling = slingshotOf(scene);
  if (!sling) return 'It has no slingshot. Add one from the library.';
  if (objectsOfType(scene, 'pig').length === 0 && hasUsualGoal(scene) && !hasWinRule(scene))
    return 'It has no pigs. Add one from the library, a goal, or a rule that wins. For a scene to watch, delete the slingshot.';
  return sling.birds.length === 0 && !allowsOrders(scene)
    ? 'Its slingshot has no birds. Select the slingshot and add one.'
    : null;
}
