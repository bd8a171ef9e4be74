import type { SimContext } from '../context.ts';
import type { RunEvent } from '../events.ts';
import { ownersOf, pairOf, type ContactOwner } from '../contact-owners.ts';
import { layoutOf } from '../joints/layout.ts';
import type { Firing } from '../state.ts';
import { isInArea, membersIn } from './areas.ts';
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

/** The ids of those in a pair that are on the side that `all` waits for. Two of one group can both be. */
function membersTouching(
  sim: SimContext,
  { first, subject, all }: TriggerSpec,
  a: number,
  b: number,
): string[] {
  if (!all) return [];
  const [own, opposite] = all.side === 'first' ? [first, subject] : [subject, first];
  const counts = (one: number, other: number): boolean =>
    matches(sim, own, one) && matches(sim, opposite, other);
  return [...(counts(a, b) ? [a] : []), ...(counts(b, a) ? [b] : [])].map((owner) => sim.idOf(owner));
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
      return owners ? { rule, owners, members: membersTouching(sim, trigger, a, b) } : [];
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

/** The owners inside a trigger's area. `known` is last tick's result, which is reused for sleeping bodies. */
export function ownersIn(
  sim: SimContext,
  { area, subject, all }: TriggerSpec,
  known: number[] | null,
): number[] {
  if (!area) return [];
  if (all) return membersIn(sim, all.ids, area, known);
  const inside: number[] = [];
  const test = (owner: ContactOwner): void => {
    if (matches(sim, subject, owner) && isInArea(sim, owner, area, known && known.includes(owner)))
      inside.push(owner);
  };
  sim.state.bodies.forEach(({ gone }, body) => {
    const { motion, kind } = sim.spec(body);
    if (!gone && motion !== 'fixed' && kind !== 'limb') test(body);
  });
  for (const { owner, mode } of sim.state.stickmen) if (mode !== 'gone') test(owner);
  return inside;
}

export function entryFirings(sim: SimContext): Firing[] {
  const { inside } = sim.state.rules;
  return watching(sim, 'enter').flatMap(([rule, { trigger }]): Firing[] => {
    const before = inside[rule]!;
    inside[rule] = ownersIn(sim, trigger, before);
    const entered = inside[rule].filter((owner) => !before.includes(owner));
    if (!trigger.all) return entered.map((owner) => ({ rule, owners: [owner] }));
    // They must be there together, so all do their part at the moment when the last comes in.
    const { ids } = trigger.all;
    return entered.length > 0 && inside[rule].length === ids.length
      ? [{ rule, owners: entered, members: ids }]
      : [];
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
      .map(([rule]) => ({ rule, owners: heldBy(sim, event.id), members: [event.id], point: event.point }));
  }
  const finished = event.type === 'action_done' && event.reason === undefined;
  const owner = finished || event.type === 'destroyed' ? sim.ownerWithId(event.id) : undefined;
  if (owner === undefined) return [];
  return watching(sim, finished ? 'action_done' : 'destroyed')
    .filter(([, { trigger }]) => matches(sim, trigger.subject, owner))
    .filter(([, { trigger }]) => !finished || trigger.action === null || trigger.action === event.action)
    .map(([rule]) => ({ rule, owners: [owner], members: [event.id] }));
}
