import { times, type Vec } from '../../math/vec.ts';
import type { Arena } from '../arena.ts';
import { toTicks } from '../constants.ts';
import { pairOf, type Hit } from './hits.ts';

/** Units a second of approach. The same for every material, so that the switch needs no other setting. */
const WOBBLE_SPEED = 140;

/** Keeps a quick rebound from chattering. */
export const WOBBLE_COOLDOWN_TICKS = toTicks(0.25);

function rearmPartedPairs({ state: { wobble }, physics }: Arena): void {
  if (wobble.latched.length === 0 || !physics.anyParted) return;
  const touching = new Set<number>();
  for (const touch of physics.touches()) touching.add(pairOf(touch));
  wobble.latched = wobble.latched.filter((pair) => touching.has(pair));
}

function wobbleIfReady(arena: Arena, body: number, push: Vec): void {
  const { id, wobbles } = arena.spec(body);
  const { tick, wobble } = arena.state;
  const last = wobble.lastTick[body];
  if (!wobbles || (last !== undefined && tick - last < WOBBLE_COOLDOWN_TICKS)) return;
  wobble.lastTick[body] = tick;
  arena.emit(id, { type: 'wobble', push });
}

/** One wobble for each pair until all its contacts part. Nothing else in the run reads this state. */
export function emitWobbles(arena: Arena, hits: Hit[]): void {
  rearmPartedPairs(arena);
  const { latched } = arena.state.wobble;
  for (const hit of hits) {
    const wanted = arena.spec(hit.a).wobbles || arena.spec(hit.b).wobbles;
    if (!wanted || hit.speed < WOBBLE_SPEED || latched.includes(pairOf(hit))) continue;
    latched.push(pairOf(hit));
    wobbleIfReady(arena, hit.a, times(hit.normal, -1));
    wobbleIfReady(arena, hit.b, hit.normal);
  }
}
