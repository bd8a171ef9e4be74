import { dot, subtract, times } from '../../math/vec.ts';
import type { Arena } from '../arena.ts';
import { MIN_HIT_SPEED, type Hit } from '../impact/hits.ts';
import { pairOf, partiesOf } from '../parties.ts';
import { BEARING_GAP } from './drive.ts';
import { respondersOf } from './responders.ts';
import { contactBetween, contactPoint, isDynamic, solidsNear, undynamicSolids } from './solids.ts';
import type { Stop } from './travel.ts';

/** Units. A contact lasts until there is this much more of a gap, so that a hop does not make it again. */
const PARTING_GAP = 2;

/** The kinematic bodies whose contacts may have changed, with the gap that counts as touching for each. */
function changedBodies(arena: Arena): Map<number, number> {
  const gaps = new Map<number, number>();
  for (const { body, moves, spec } of respondersOf(arena)) {
    for (const moved of [body, ...moves]) {
      if (isDynamic(arena, moved) || !(arena.state.tick === 1 || arena.physics.movement(moved).awake))
        continue;
      gaps.set(moved, Math.max(gaps.get(moved) ?? 0, spec.tuning.push_out_epsilon + BEARING_GAP));
    }
  }
  return gaps;
}

function newMeetings(arena: Arena, gaps: Map<number, number>, before: Set<number>, now: Set<number>): Stop[] {
  const solids = undynamicSolids(arena);
  const meetings: Stop[] = [];
  for (const [a, gap] of gaps) {
    const solid = solids.get(a)!;
    for (const other of solidsNear(arena, solid, solids.values(), gap + PARTING_GAP)) {
      const b = other.body;
      const pair = pairOf({ a, b });
      const contact =
        !now.has(pair) && contactBetween(solid, other, before.has(pair) ? gap + PARTING_GAP : gap);
      if (!contact) continue;
      now.add(pair);
      if (before.has(pair)) continue;
      const normal = times(contact.normal, -1);
      const speed = dot(subtract(arena.physics.linearVelocity(a), arena.physics.linearVelocity(b)), normal);
      meetings.push({ a, b, normal, point: contactPoint(solid, other, contact.normal), speed });
    }
  }
  return meetings;
}

/**
 * Keeps the list of contacts that kinematic props have with each other and with static bodies, and returns the
 * hits among them. These carry no momentum, because neither side has any mass, and so they do no damage.
 */
export function noteContacts(arena: Arena, stops: Stop[]): Hit[] {
  const { responses } = arena.state;
  if (responses.responders.length === 0) return [];
  const gaps = changedBodies(arena);
  const isUnchanged = (body: number): boolean =>
    arena.isAlive(body) && !isDynamic(arena, body) && !gaps.has(body);
  const now = new Set([
    ...responses.touching.filter((pair) => partiesOf(pair).every(isUnchanged)),
    ...stops.map(pairOf),
  ]);
  const meetings = gaps.size > 0 ? newMeetings(arena, gaps, new Set(responses.touching), now) : [];
  responses.touching = [...now];

  const hits = new Map<number, Hit>();
  for (const stop of [...stops, ...meetings]) {
    if (stop.speed >= (hits.get(pairOf(stop))?.speed ?? MIN_HIT_SPEED))
      hits.set(pairOf(stop), { ...stop, momentum: 0 });
  }
  return [...hits.values()];
}
