import { dot, subtract, times } from '../../math/vec.ts';
import type { SimContext } from '../context.ts';
import { MIN_HIT_SPEED, type Hit } from '../impact/hits.ts';
import { pairOf, ownersOf } from '../contact-owners.ts';
import { BEARING_GAP } from './drive.ts';
import { respondersOf } from './responders.ts';
import { contactBetween, contactPoint, isDynamic, solidsNear, undynamicSolids } from './solids.ts';
import type { Stop } from './travel.ts';

/** A contact ends only once the gap grows by this many units, so that a small hop does not count as a new contact. */
const PARTING_GAP = 2;

/** The kinematic bodies whose contacts may have changed, with the gap that counts as touching for each. */
function changedBodies(sim: SimContext): Map<number, number> {
  const gaps = new Map<number, number>();
  for (const { body, moves, spec } of respondersOf(sim)) {
    for (const moved of [body, ...moves]) {
      if (isDynamic(sim, moved) || !(sim.state.tick === 1 || sim.physics.movement(moved).awake)) continue;
      gaps.set(moved, Math.max(gaps.get(moved) ?? 0, spec.tuning.push_out_epsilon + BEARING_GAP));
    }
  }
  return gaps;
}

function newMeetings(
  sim: SimContext,
  gaps: Map<number, number>,
  before: Set<number>,
  now: Set<number>,
): Stop[] {
  const solids = undynamicSolids(sim);
  const meetings: Stop[] = [];
  for (const [a, gap] of gaps) {
    const solid = solids.get(a)!;
    for (const other of solidsNear(sim, solid, solids.values(), gap + PARTING_GAP)) {
      const b = other.body;
      const pair = pairOf({ a, b });
      const contact =
        !now.has(pair) && contactBetween(solid, other, before.has(pair) ? gap + PARTING_GAP : gap);
      if (!contact) continue;
      now.add(pair);
      if (before.has(pair)) continue;
      const normal = times(contact.normal, -1);
      const speed = dot(subtract(sim.physics.linearVelocity(a), sim.physics.linearVelocity(b)), normal);
      meetings.push({ a, b, normal, point: contactPoint(solid, other, contact.normal), speed });
    }
  }
  return meetings;
}

/**
 * Keeps the list of contacts that kinematic props have with each other and with static bodies, and returns the
 * hits among them. These carry no momentum, because neither side has any mass, and so they do no damage.
 */
export function noteContacts(sim: SimContext, stops: Stop[]): Hit[] {
  const { responses } = sim.state;
  if (responses.responders.length === 0) return [];
  const gaps = changedBodies(sim);
  const isUnchanged = (body: number): boolean =>
    sim.isAlive(body) && !isDynamic(sim, body) && !gaps.has(body);
  const now = new Set([
    ...responses.touching.filter((pair) => ownersOf(pair).every(isUnchanged)),
    ...stops.map(pairOf),
  ]);
  const meetings = gaps.size > 0 ? newMeetings(sim, gaps, new Set(responses.touching), now) : [];
  responses.touching = [...now];

  const hits = new Map<number, Hit>();
  for (const stop of [...stops, ...meetings]) {
    if (stop.speed >= (hits.get(pairOf(stop))?.speed ?? MIN_HIT_SPEED))
      hits.set(pairOf(stop), { ...stop, momentum: 0 });
  }
  return [...hits.values()];
}
