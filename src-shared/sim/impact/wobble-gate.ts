import { times, type Vec } from '../../math/vec.ts';
import type { SimContext } from '../context.ts';
import { toTicks } from '../constants.ts';
import { ownersOf, pairOf, type ContactOwner } from '../contact-owners.ts';
import { isDynamic } from '../response/solids.ts';
import type { Hit } from './hits.ts';

/** Units per second of approach. The same for every material, so that the switch needs no other setting. */
const WOBBLE_SPEED = 140;

/** Keeps a quick rebound from restarting the wobble. */
export const WOBBLE_COOLDOWN_TICKS = toTicks(0.25);

/** The pair's key by owner, so that all of a stickman's limbs and ragdoll parts count as one side. */
function ownerPair(sim: SimContext, { a, b }: { a: number; b: number }): number {
  return pairOf({ a: sim.ownerOf(a), b: sim.ownerOf(b) });
}

function rearmPartedPairs(sim: SimContext): void {
  const {
    state: { wobble, responses },
    physics,
  } = sim;
  if (wobble.latched.length === 0) return;
  let inEngine: Set<number> | undefined;
  wobble.latched = wobble.latched.filter((pair) => {
    const [body, owner] = ownersOf(pair);
    const man = sim.stickman(owner);
    if (man && man.mode !== 'ragdoll') return man.touching.includes(body);
    if (responses.touching.includes(pair)) return true;
    if (!man && !isDynamic(sim, body) && !isDynamic(sim, owner)) return false;
    if (!physics.anyParted) return true;
    inEngine ??= new Set(Array.from(physics.touches(), (touch) => ownerPair(sim, touch)));
    return inEngine.has(pair);
  });
}

function wobbles(sim: SimContext, owner: ContactOwner): boolean {
  return !sim.stickman(owner) && sim.spec(owner).wobbles;
}

function wobbleIfReady(sim: SimContext, body: number, push: Vec): void {
  const { tick, wobble } = sim.state;
  const last = wobble.lastTick[body];
  if (!wobbles(sim, body) || (last !== undefined && tick - last < WOBBLE_COOLDOWN_TICKS)) return;
  wobble.lastTick[body] = tick;
  sim.emit(sim.idOf(body), { type: 'wobble', push });
}

/** Emits one wobble for each pair until all its contacts end. Nothing else in the run reads this state. */
export function emitWobbles(sim: SimContext, hits: Hit[]): void {
  rearmPartedPairs(sim);
  const { latched } = sim.state.wobble;
  for (const hit of hits) {
    const wanted = wobbles(sim, hit.a) || wobbles(sim, hit.b);
    if (!wanted || hit.speed < WOBBLE_SPEED || latched.includes(ownerPair(sim, hit))) continue;
    latched.push(ownerPair(sim, hit));
    wobbleIfReady(sim, hit.a, times(hit.normal, -1));
    wobbleIfReady(sim, hit.b, hit.normal);
  }
}
