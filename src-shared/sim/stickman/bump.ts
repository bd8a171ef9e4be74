import { cross, subtract, times, type Vec } from '../../math/vec.ts';
import type { SimContext } from '../context.ts';
import { scoreHit, type HitScore } from '../impact/hit-score.ts';
import { MIN_HIT_SPEED } from '../impact/hits.ts';
import { shove } from '../impact/shove.ts';
import { BUMPS, MASS } from './measures.ts';
import type { TickContext } from './tick-context.ts';
import { goLimp } from './ragdoll.ts';
import type { StickmanState } from './state.ts';

/** A stickman's contact with a body. The engine knows nothing of it. */
export interface Bump {
  body: number;
  point: Vec;
  /** From him to the body. */
  normal: Vec;
  /** The velocity of the part that touches: measured for a limb, or the intended one for a blocked sweep. */
  velocity: Vec;
}

const STILL: Vec = [0, 0];

/** A touch slower than this, in units per second, leaves a sleeping prop asleep. His breathing is one such. */
const GENTLE = 20;

/** `mass` is his mass in kg. Pass Infinity to get the momentum that brings the body to his speed. */
export function scoreBump(
  { physics }: SimContext,
  { body, point, normal, velocity }: Bump,
  mass = MASS,
): HitScore | null {
  const { velocity: now, inverseMass, inverseInertia } = physics.movement(body);
  const leverB = inverseMass > 0 ? cross(normal, subtract(point, physics.centre(body))) : 0;
  return scoreHit(
    { normal, points: [{ onA: STILL, leverA: 0, leverB, gap: 0 }] },
    { beforeStep: { x: velocity[0], y: velocity[1], spin: 0 }, inverseMass: 1 / mass, inverseInertia: 0 },
    { beforeStep: now, inverseMass, inverseInertia },
  );
}

export function touch({ touching }: StickmanState, body: number): void {
  if (!touching.includes(body)) touching.push(body);
}

export function flinch(sim: SimContext, man: StickmanState, push: number): void {
  if (man.flinch) return;
  man.flinch = { since: sim.state.tick, side: push < 0 ? -1 : 1 };
  sim.emit(man.id, { type: 'flinch' });
}

/** Notes the contact and scores it, for wobble and the events. A hit releases a start-still prop. */
export function strike({ sim, man, touched, hits }: TickContext, bump: Bump): HitScore | null {
  const { body, point, normal } = bump;
  const isNew = !touched.includes(body) && !man.touching.includes(body);
  touch(man, body);
  const score = scoreBump(sim, bump);
  if (!score || score.speed < MIN_HIT_SPEED) return score;
  const hit = { point, normal, speed: score.speed, momentum: score.momentum };
  hits.push({ a: man.owner, b: body, ...hit });
  if (isNew) sim.emit(man.id, { type: 'hit', other: sim.spec(body).id, ...hit });
  if (sim.body(body).frozen) sim.release(body);
  return score;
}

function isLight({ physics }: SimContext, body: number): boolean {
  return physics.movement(body).inverseMass >= 1 / BUMPS.lightProp;
}

/** Pushes a light body along with limited force, at most once per tick. */
export function push({ sim, pushed }: TickContext, bump: Bump): void {
  if (pushed.includes(bump.body)) return;
  pushed.push(bump.body);
  const needed = isLight(sim, bump.body) ? scoreBump(sim, bump, Infinity) : null;
  if (needed && needed.speed > GENTLE)
    sim.physics.press(bump.body, bump.point, times(bump.normal, Math.min(BUMPS.push, needed.momentum)));
}

/** Only the body's own speed can knock him down, so that running into something never does. */
export function withstand({ sim, man, touched }: TickContext, bump: Bump): void {
  const { body, point, normal } = bump;
  const standing = { ...bump, velocity: man.carried };
  const [coming, closing] = [scoreBump(sim, standing), scoreBump(sim, bump)];
  if (!coming || !closing) return;
  const slower = coming.speed < closing.speed ? standing : bump;
  const momentum = Math.min(coming.momentum, closing.momentum);
  const speed = Math.min(coming.speed, closing.speed);
  if (sim.spec(body).driven ? speed >= BUMPS.moverKnockDown : momentum >= BUMPS.knockDown) {
    goLimp(sim, man, 'hit', { point, momentum: times(normal, -momentum) });
    return shove(sim, body, point, times(normal, momentum));
  }
  const isPushedAlong = sim.spec(body).driven && touched.includes(body);
  if (speed >= MIN_HIT_SPEED && !isPushedAlong) flinch(sim, man, -normal[0] || -man.facing);
  shove(sim, body, point, times(normal, scoreBump(sim, slower, Infinity)?.momentum ?? 0));
}
