import { cross, subtract, times, type Vec } from '../../math/vec.ts';
import type { Arena } from '../arena.ts';
import { scoreHit, type HitScore } from '../impact/hit-score.ts';
import { MIN_HIT_SPEED } from '../impact/hits.ts';
import { shove } from '../impact/shove.ts';
import { BUMPS, MASS } from './measures.ts';
import type { Moment } from './moment.ts';
import { goLimp } from './ragdoll.ts';
import type { StickmanState } from './state.ts';

/** A stickman's contact with a body. The engine knows nothing of it. */
export interface Bump {
  body: number;
  point: Vec;
  /** From him to the body. */
  normal: Vec;
  /** Of the part of him that touches: measured for a limb, and what he asked for in a blocked sweep. */
  velocity: Vec;
}

const STILL: Vec = [0, 0];

/** Units a second. A slower touch, such as a breath, leaves a sleeping prop asleep. */
const GENTLE = 20;

/** `mass` is his, in kg: infinite for what it takes to bring the body to his speed. */
export function scoreBump(
  { physics }: Arena,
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

export function flinch(arena: Arena, man: StickmanState, push: number): void {
  if (man.flinch) return;
  man.flinch = { since: arena.state.tick, side: push < 0 ? -1 : 1 };
  arena.emit(man.id, { type: 'flinch' });
}

/** Notes the contact and scores it, for wobble and the events. A hit releases a start-still prop. */
export function strike({ arena, man, touched, hits }: Moment, bump: Bump): HitScore | null {
  const { body, point, normal } = bump;
  const isNew = !touched.includes(body) && !man.touching.includes(body);
  touch(man, body);
  const score = scoreBump(arena, bump);
  if (!score || score.speed < MIN_HIT_SPEED) return score;
  const hit = { point, normal, speed: score.speed, momentum: score.momentum };
  hits.push({ a: man.party, b: body, ...hit });
  if (isNew) arena.emit(man.id, { type: 'hit', other: arena.spec(body).id, ...hit });
  if (arena.body(body).frozen) arena.release(body);
  return score;
}

function isLight({ physics }: Arena, body: number): boolean {
  return physics.movement(body).inverseMass >= 1 / BUMPS.lightProp;
}

/** He pushes a light body on, as hard as he can and once in a tick. */
export function push({ arena, pushed }: Moment, bump: Bump): void {
  if (pushed.includes(bump.body)) return;
  pushed.push(bump.body);
  const needed = isLight(arena, bump.body) ? scoreBump(arena, bump, Infinity) : null;
  if (needed && needed.speed > GENTLE)
    arena.physics.press(bump.body, bump.point, times(bump.normal, Math.min(BUMPS.push, needed.momentum)));
}

/** Only the body's own speed can knock him down, so that he does not fell himself on what he runs into. */
export function withstand({ arena, man }: Moment, bump: Bump): void {
  const { body, point, normal } = bump;
  const standing = { ...bump, velocity: STILL };
  const [coming, closing] = [scoreBump(arena, standing), scoreBump(arena, bump)];
  if (!coming || !closing) return;
  const slower = coming.speed < closing.speed ? standing : bump;
  const momentum = Math.min(coming.momentum, closing.momentum);
  if (momentum >= BUMPS.knockDown) {
    goLimp(arena, man, 'hit', { point, momentum: times(normal, -momentum) });
    return shove(arena, body, point, times(normal, momentum));
  }
  if (Math.min(coming.speed, closing.speed) >= MIN_HIT_SPEED) flinch(arena, man, -normal[0] || -man.facing);
  shove(arena, body, point, times(normal, scoreBump(arena, slower, Infinity)?.momentum ?? 0));
}
