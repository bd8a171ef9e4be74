import { times, type Vec } from '../../math/vec.ts';
import type { Arena } from '../arena.ts';
import { toTicks } from '../constants.ts';
import { pairOf, partiesOf } from '../parties.ts';
import { isDynamic } from '../response/solids.ts';
import type { Hit } from './hits.ts';

/** Units a second of approach. The same for every material, so that the switch needs no other setting. */
const WOBBLE_SPEED = 140;

/** Keeps a quick rebound from chattering. */
export const WOBBLE_COOLDOWN_TICKS = toTicks(0.25);

/** All a stickman's limbs, and all the parts of his ragdoll, are one side of a pair. */
function ownersOf(arena: Arena, { a, b }: { a: number; b: number }): number {
  return pairOf({ a: arena.ownerOf(a), b: arena.ownerOf(b) });
}

function rearmPartedPairs(arena: Arena): void {
  const {
    state: { wobble, responses },
    physics,
  } = arena;
  if (wobble.latched.length === 0) return;
  let inEngine: Set<number> | undefined;
  wobble.latched = wobble.latched.filter((pair) => {
    const [body, party] = partiesOf(pair);
    const man = arena.stickman(party);
    if (man && man.mode !== 'ragdoll') return man.touching.includes(body);
    if (responses.touching.includes(pair)) return true;
    if (!man && !isDynamic(arena, body) && !isDynamic(arena, party)) return false;
    if (!physics.anyParted) return true;
    inEngine ??= new Set(Array.from(physics.touches(), (touch) => ownersOf(arena, touch)));
    return inEngine.has(pair);
  });
}

function wobbles(arena: Arena, party: number): boolean {
  return !arena.stickman(party) && arena.spec(party).wobbles;
}

function wobbleIfReady(arena: Arena, body: number, push: Vec): void {
  const { tick, wobble } = arena.state;
  const last = wobble.lastTick[body];
  if (!wobbles(arena, body) || (last !== undefined && tick - last < WOBBLE_COOLDOWN_TICKS)) return;
  wobble.lastTick[body] = tick;
  arena.emit(arena.idOf(body), { type: 'wobble', push });
}

/** One wobble for each pair until all its contacts part. Nothing else in the run reads this state. */
export function emitWobbles(arena: Arena, hits: Hit[]): void {
  rearmPartedPairs(arena);
  const { latched } = arena.state.wobble;
  for (const hit of hits) {
    const wanted = wobbles(arena, hit.a) || wobbles(arena, hit.b);
    if (!wanted || hit.speed < WOBBLE_SPEED || latched.includes(ownersOf(arena, hit))) continue;
    latched.push(ownersOf(arena, hit));
    wobbleIfReady(arena, hit.a, times(hit.normal, -1));
    wobbleIfReady(arena, hit.b, hit.normal);
  }
}
