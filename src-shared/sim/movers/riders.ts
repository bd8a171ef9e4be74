import { add, dot, withLength, type Vec } from '../../math/vec.ts';
import type { SimContext } from '../context.ts';
import { attachedTo } from '../joints/intact.ts';
import { layoutOf } from '../joints/layout.ts';
import type { Touch } from '../physics/contacts.ts';

/** The cosine of 45°. A contact that is any steeper pushes a body, and does not hold it up. */
const HOLDS_UP = Math.SQRT1_2;

/** The engine lets a body fall asleep on a slow mover, or hanging from one, and would leave it behind. */
export function wakeRiders(sim: SimContext, movers: Set<number>): void {
  const { physics } = sim;
  const { jointsOn, ends } = layoutOf(sim.blueprint);
  for (const { a, b } of physics.touches()) {
    if (movers.has(a) || movers.has(b)) physics.wake(movers.has(a) ? b : a);
  }
  for (const joint of [...movers].flatMap((body) => jointsOn.get(body) ?? [])) {
    if (!sim.state.joints[joint]!.broken) for (const end of ends[joint]!) if (end !== null) physics.wake(end);
  }
}

function touchesByBody(sim: SimContext): Map<number, Touch[]> {
  const found = new Map<number, Touch[]>();
  for (const touch of sim.physics.touches()) {
    for (const body of [touch.a, touch.b]) {
      const known = found.get(body);
      if (known) known.push(touch);
      else found.set(body, [touch]);
    }
  }
  return found;
}

/** What stands on a mover, and on that in turn. Anything that also stands on firm ground, or is tied to it, is left out. */
function ridersOf(sim: SimContext, mover: number, touches: Map<number, Touch[]>): number[] {
  const { physics } = sim;
  const down = withLength(sim.blueprint.gravity, 1);
  const touchingAt = (body: number, side: 1 | -1): number[] =>
    (touches.get(body) ?? []).flatMap((touch) => {
      const outwards = touch.a === body ? side : -side;
      const bears = physics.patches(touch).some(({ normal }) => dot(normal, down) * outwards > HOLDS_UP);
      return bears ? [touch.a === body ? touch.b : touch.a] : [];
    });
  const isFirm = (body: number): boolean => body !== mover && !physics.movement(body).dynamic;
  const carried = new Set([mover]);
  for (const below of carried) {
    for (const body of touchingAt(below, -1)) {
      if (carried.has(body) || !physics.movement(body).dynamic) continue;
      const { bodies, tethered } = attachedTo(sim, body);
      if (!tethered && !touchingAt(body, 1).some(isFirm)) for (const part of bodies) carried.add(part);
    }
  }
  return [...carried].filter((body) => body !== mover && physics.partsWith(body)[0] === body);
}

/**
 * Gives each mover's change of velocity to its riders. Friction alone would let a crate slide at every turn of the path,
 * and a lift that stops would toss it.
 */
export function carryRiders(sim: SimContext, changes: Map<number, Vec>): void {
  const touches = touchesByBody(sim);
  for (const [mover, change] of changes) {
    for (const body of ridersOf(sim, mover, touches))
      sim.physics.setVelocity(body, add(sim.physics.linearVelocity(body), change));
  }
}
