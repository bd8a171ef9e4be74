import { boundsOf, boundsOverlap, cornersOf, grow, type Bounds } from '../../math/bounds.ts';
import { polygonsMeet } from '../../math/polygon.ts';
import { subtract } from '../../math/vec.ts';
import { worldPoints } from '../../model/geometry.ts';
import type { Arena } from '../arena.ts';
import { TICKS_PER_SECOND } from '../constants.ts';
import type { RunEvent } from '../events.ts';
import { pairOf, partiesOf } from '../parties.ts';
import type { Firing } from '../state.ts';
import type { Match, RuleSpec, TriggerSpec } from './spec.ts';

function matches(arena: Arena, { ids, kind }: Match, party: number): boolean {
  if (ids) return ids.includes(arena.idOf(party));
  if (kind === null) return true;
  if (arena.stickman(party)) return kind === 'stickman';
  const spec = arena.spec(party);
  return kind === (spec.layer === 'birds' ? 'bird' : spec.kind);
}

/** The rules with this trigger that can still fire. */
export function watching({ blueprint, state }: Arena, on: TriggerSpec['on']): [number, RuleSpec][] {
  const found: [number, RuleSpec][] = [];
  state.rules.fired.forEach((times, index) => {
    const rule = blueprint.rules[index]!;
    if (rule.trigger.on === on && (rule.repeats || times === 0)) found.push([index, rule]);
  });
  return found;
}

export function clockFirings(arena: Arena): Firing[] {
  const { tick } = arena.state;
  return [
    ...(tick === 1 ? watching(arena, 'start') : []),
    ...watching(arena, 'timer').filter(([, { trigger }]) => tick % trigger.ticks === 0),
  ].map(([rule]) => ({ rule, parties: [] }));
}

/** The pair with the rule's subject first, or null when the rule is not about it. */
function sidesFor(arena: Arena, { first, subject }: TriggerSpec, a: number, b: number): number[] | null {
  if (matches(arena, first, a) && matches(arena, subject, b)) return [b, a];
  return matches(arena, first, b) && matches(arena, subject, a) ? [a, b] : null;
}

/**
 * Contacts that begin in this tick. Those of the first tick were there from the start. Ask before damage
 * removes what was hit.
 */
export function collisionFirings(arena: Arena): Firing[] {
  const rules = watching(arena, 'collision');
  if (rules.length === 0) return [];
  const { state, physics } = arena;
  const before = new Set(state.rules.touching);
  const now = new Set<number>();
  const firings: Firing[] = [];
  const note = (a: number, b: number, hasBegun: () => boolean, silent: boolean): void => {
    const pair = pairOf({ a, b });
    if (before.has(pair) || now.has(pair)) return void now.add(pair);
    const begun = rules.flatMap(([rule, { trigger }]) => {
      const parties = sidesFor(arena, trigger, a, b);
      return parties ? { rule, parties } : [];
    });
    if (begun.length === 0 || !(silent || hasBegun())) return;
    now.add(pair);
    if (!silent) firings.push(...begun);
  };

  for (const touch of physics.touches()) {
    if (arena.spec(touch.a).kind === 'limb' || arena.spec(touch.b).kind === 'limb') continue;
    // The engine pairs a fast body with what it only comes near, and does not push them.
    note(touch.a, touch.b, () => physics.patches(touch).length > 0, state.tick === 1);
  }
  for (const pair of state.responses.touching) note(...partiesOf(pair), () => true, state.tick === 1);
  for (const { party, touching, mode } of state.stickmen) {
    for (const body of touching) note(party, body, () => true, state.tick === 1 || mode === 'rising');
  }
  // What he touched as he went down is not met afresh as he gets up.
  for (const pair of before) {
    const mode = arena.stickman(partiesOf(pair)[1])?.mode;
    if (mode === 'ragdoll' || mode === 'rising') now.add(pair);
  }
  state.rules.touching = [...now];
  return firings;
}

function bodyIsIn(arena: Arena, body: number, area: Bounds): boolean {
  const { velocity, radius } = arena.physics.movement(body);
  const position = arena.physics.position(body);
  // Halfway back along its last tick too, or a bird could jump a thin area.
  const earlier = subtract(position, [velocity.x / TICKS_PER_SECOND / 2, velocity.y / TICKS_PER_SECOND / 2]);
  if (!boundsOverlap(grow(boundsOf([position, earlier]), radius), area)) return false;
  const figure = { ...arena.pose(body), outline: arena.spec(body).outline };
  return [position, earlier].some((at) =>
    polygonsMeet(worldPoints({ ...figure, position: at }), cornersOf(area)),
  );
}

/** `known` is who was in it a tick ago; a sleeping body is still where it was. */
export function partiesIn(arena: Arena, { area, subject }: TriggerSpec, known: number[] | null): number[] {
  if (!area) return [];
  const inside: number[] = [];
  arena.state.bodies.forEach(({ gone }, body) => {
    const { motion, kind } = arena.spec(body);
    if (gone || motion === 'fixed' || kind === 'limb' || !matches(arena, subject, body)) return;
    if (known && !arena.physics.movement(body).awake ? known.includes(body) : bodyIsIn(arena, body, area))
      inside.push(body);
  });
  for (const { party, mode, root, joints } of arena.state.stickmen) {
    // His spine, not his limbs, which would swing in and out at the edge.
    const spine = boundsOf([root, mode === 'ragdoll' ? joints.head : [root[0], joints.head[1]]]);
    if (mode !== 'gone' && matches(arena, subject, party) && boundsOverlap(spine, area)) inside.push(party);
  }
  return inside;
}

export function entryFirings(arena: Arena): Firing[] {
  const { inside } = arena.state.rules;
  return watching(arena, 'enter').flatMap(([rule, { trigger }]) => {
    const before = inside[rule]!;
    inside[rule] = partiesIn(arena, trigger, before);
    return inside[rule]
      .filter((party) => !before.includes(party))
      .map((party) => ({ rule, parties: [party] }));
  });
}

export function eventFirings(arena: Arena, event: RunEvent): Firing[] {
  const finished = event.type === 'action_done' && event.reason === undefined;
  const party = finished || event.type === 'destroyed' ? arena.partyWithId(event.id) : undefined;
  if (party === undefined) return [];
  return watching(arena, finished ? 'action_done' : 'destroyed')
    .filter(([, { trigger }]) => matches(arena, trigger.subject, party))
    .filter(([, { trigger }]) => !finished || trigger.action === null || trigger.action === event.action)
    .map(([rule]) => ({ rule, parties: [party] }));
}
