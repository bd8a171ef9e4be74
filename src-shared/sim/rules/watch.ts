import { boundsOf, boundsOverlap, cornersOf, grow, type Bounds } from '../../math/bounds.ts';
import { polygonsMeet } from '../../math/polygon.ts';
import { subtract } from '../../math/vec.ts';
import { worldPoints } from '../../model/geometry.ts';
import type { SimContext } from '../context.ts';
import { TICKS_PER_SECOND } from '../constants.ts';
import type { RunEvent } from '../events.ts';
import { ownersOf, pairOf, type ContactOwner } from '../contact-owners.ts';
import { layoutOf } from '../joints/layout.ts';
import type { Firing } from '../state.ts';
import type { Match, RuleSpec, TriggerSpec } from './spec.ts';

function matches(sim: SimContext, { ids, kind }: Match, owner: ContactOwner): boolean {
  if (ids) return ids.includes(sim.idOf(owner));
  if (kind === null) return true;
  if (sim.stickman(owner)) return kind === 'stickman';
  const spec = sim.spec(owner);
  return kind === (spec.layer === 'birds' ? 'bird' : spec.kind);
}

/** The rules with this trigger that can still fire. */
export function watching({ blueprint, state }: SimContext, on: TriggerSpec['on']): [number, RuleSpec][] {
  const found: [number, RuleSpec][] = [];
  state.rules.fired.forEach((times, index) => {
    const rule = blueprint.rules[index]!;
    if (rule.trigger.on === on && (rule.repeats || times === 0)) found.push([index, rule]);
  });
  return found;
}

export function clockFirings(sim: SimContext): Firing[] {
  const { tick } = sim.state;
  return [
    ...(tick === 1 ? watching(sim, 'start') : []),
    ...watching(sim, 'timer').filter(([, { trigger }]) => tick % trigger.ticks === 0),
  ].map(([rule]) => ({ rule, owners: [] }));
}

/** Orders a pair with the rule's subject first. Returns null if the pair does not match the trigger. */
function sidesFor(sim: SimContext, { first, subject }: TriggerSpec, a: number, b: number): number[] | null {
  if (matches(sim, first, a) && matches(sim, subject, b)) return [b, a];
  return matches(sim, first, b) && matches(sim, subject, a) ? [a, b] : null;
}

/**
 * The rules triggered by contacts that begin in this tick. Contacts in the first tick count as already there. Call this
 * before damage removes what was hit.
 */
export function collisionFirings(sim: SimContext): Firing[] {
  const rules = watching(sim, 'collision');
  if (rules.length === 0) return [];
  const { state, physics } = sim;
  const before = new Set(state.rules.touching);
  const now = new Set<number>();
  const firings: Firing[] = [];
  const note = (a: number, b: number, hasBegun: () => boolean, silent: boolean): void => {
    const pair = pairOf({ a, b });
    if (before.has(pair) || now.has(pair)) return void now.add(pair);
    const begun = rules.flatMap(([rule, { trigger }]) => {
      const owners = sidesFor(sim, trigger, a, b);
      return owners ? { rule, owners } : [];
    });
    if (begun.length === 0 || !(silent || hasBegun())) return;
    now.add(pair);
    if (!silent) firings.push(...begun);
  };

  for (const touch of physics.touches()) {
    if (sim.spec(touch.a).kind === 'limb' || sim.spec(touch.b).kind === 'limb') continue;
    // The engine also reports a fast body as touching what it only comes near, so require a real impulse.
    note(touch.a, touch.b, () => physics.patches(touch).length > 0, state.tick === 1);
  }
  for (const pair of state.responses.touching) note(...ownersOf(pair), () => true, state.tick === 1);
  for (const { owner, touching, mode } of state.stickmen) {
    for (const body of touching) note(owner, body, () => true, state.tick === 1 || mode === 'rising');
  }
  // Keep a stickman's contacts while he is down, so that getting up does not trigger them again.
  for (const pair of before) {
    const mode = sim.stickman(ownersOf(pair)[1])?.mode;
    if (mode === 'ragdoll' || mode === 'rising') now.add(pair);
  }
  state.rules.touching = [...now];
  return firings;
}

function bodyIsIn(sim: SimContext, body: number, area: Bounds): boolean {
  const { velocity, radius } = sim.physics.movement(body);
  const position = sim.physics.position(body);
  // Also test halfway back along the last tick's path, or a bird could skip over a thin area.
  const earlier = subtract(position, [velocity.x / TICKS_PER_SECOND / 2, velocity.y / TICKS_PER_SECOND / 2]);
  if (!boundsOverlap(grow(boundsOf([position, earlier]), radius), area)) return false;
  const shape = { ...sim.pose(body), outline: sim.spec(body).outline };
  return [position, earlier].some((at) =>
    polygonsMeet(worldPoints({ ...shape, position: at }), cornersOf(area)),
  );
}

/** The owners inside a trigger's area. `known` is last tick's result, which is reused for sleeping bodies. */
export function ownersIn(sim: SimContext, { area, subject }: TriggerSpec, known: number[] | null): number[] {
  if (!area) return [];
  const inside: number[] = [];
  sim.state.bodies.forEach(({ gone }, body) => {
    const { motion, kind } = sim.spec(body);
    if (gone || motion === 'fixed' || kind === 'limb' || !matches(sim, subject, body)) return;
    if (known && !sim.physics.movement(body).awake ? known.includes(body) : bodyIsIn(sim, body, area))
      inside.push(body);
  });
  for (const { owner, mode, root, joints } of sim.state.stickmen) {
    // Test only his spine, since his limbs would swing in and out at the edge.
    const spine = boundsOf([root, mode === 'ragdoll' ? joints.head : [root[0], joints.head[1]]]);
    if (mode !== 'gone' && matches(sim, subject, owner) && boundsOverlap(spine, area)) inside.push(owner);
  }
  return inside;
}

export function entryFirings(sim: SimContext): Firing[] {
  const { inside } = sim.state.rules;
  return watching(sim, 'enter').flatMap(([rule, { trigger }]) => {
    const before = inside[rule]!;
    inside[rule] = ownersIn(sim, trigger, before);
    return inside[rule]
      .filter((owner) => !before.includes(owner))
      .map((owner) => ({ rule, owners: [owner] }));
  });
}

/** The ends of a joint that are still there, `a` first. */
function heldBy(sim: SimContext, id: string): ContactOwner[] {
  const joint = sim.blueprint.joints.findIndex((spec) => spec.id === id);
  return (layoutOf(sim.blueprint).ends[joint] ?? []).flatMap((end) =>
    end !== null && sim.isAlive(end) ? end : [],
  );
}

export function eventFirings(sim: SimContext, event: RunEvent): Firing[] {
  if (event.type === 'joint_broken') {
    return watching(sim, 'joint_broken')
      .filter(([, { trigger }]) => trigger.subject.ids?.includes(event.id) ?? true)
      .map(([rule]) => ({ rule, owners: heldBy(sim, event.id) }));
  }
  const finished = event.type === 'action_done' && event.reason === undefined;
  const owner = finished || event.type === 'destroyed' ? sim.ownerWithId(event.id) : undefined;
  if (owner === undefined) return [];
  return watching(sim, finished ? 'action_done' : 'destroyed')
    .filter(([, { trigger }]) => matches(sim, trigger.subject, owner))
    .filter(([, { trigger }]) => !finished || trigger.action === null || trigger.action === event.action)
    .map(([rule]) => ({ rule, owners: [owner] }));
}
