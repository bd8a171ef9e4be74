import type { SimContext } from '../context.ts';
import type { Firing } from '../state.ts';
import { conditionsHold, watchConditionAreas } from './conditions.ts';
import { applyEffect } from './effects.ts';
import { canWin, changesRun, type AllSpec, type RuleSpec } from './spec.ts';
import { clockFirings, entryFirings, eventFirings, ownersIn, watching } from './watch.ts';

/** The most rounds of rules triggering rules in one tick. A longer chain continues in the next tick. */
const CHAIN_ROUNDS = 8;

/** Records what starts inside each area, so that it does not count as entering. */
export function startRules(sim: SimContext): void {
  const { rules, counters } = sim.blueprint;
  const state = sim.state.rules;
  state.fired = rules.map(() => 0);
  state.inside = rules.map(({ trigger }) => ownersIn(sim, trigger, null));
  state.tallies = rules.map(() => []);
  state.placed = rules.map(({ conditions }) => conditions.map(() => []));
  state.counters = counters.map(() => 0);
}

/** Notes who has done their part for a trigger that waits for all, and returns whether all have. */
function completes(tally: string[], { ids }: AllSpec, members: string[] = []): boolean {
  const awaited = members.filter((id) => ids.includes(id));
  for (const id of awaited) if (!tally.includes(id)) tally.push(id);
  return awaited.length > 0 && tally.length === ids.length;
}

function fire(sim: SimContext, firing: Firing): void {
  const index = firing.rule;
  const { id, trigger, effects, repeats } = sim.blueprint.rules[index]!;
  const { fired, tallies } = sim.state.rules;
  if (!repeats && fired[index]! > 0) return;
  if (trigger.all && !completes(tallies[index]!, trigger.all, firing.members)) return;
  if (!conditionsHold(sim, index)) return;
  tallies[index] = [];
  fired[index]!++;
  sim.emit(id, { type: 'rule_fired', rule: index });
  for (const effect of effects) applyEffect(sim, firing, effect);
}

const inListOrder = (firings: Firing[]): Firing[] => firings.sort((a, b) => a.rule - b.rule);

/**
 * A rule that waits for a counter fires straight after the rule that changed it. So one that resets the counter misses
 * nothing, however many things are counted in one tick.
 */
function fireReached(sim: SimContext): void {
  const { reached } = sim.state.rules;
  for (let round = 0; round < CHAIN_ROUNDS && reached.length > 0; round++)
    for (const firing of inListOrder(reached.splice(0))) fire(sim, firing);
}

/** Fires the rules that this tick has set off, in the order in which they are listed. */
export function runRules(sim: SimContext, collisions: Firing[]): void {
  const { rules } = sim.state;
  if (rules.fired.length === 0) return;
  let seen = 0;
  const fromEvents = (): Firing[] => {
    const events = sim.eventsSoFar.slice(seen);
    seen += events.length;
    return events.flatMap((event) => eventFirings(sim, event));
  };
  watchConditionAreas(sim);
  fireReached(sim);
  rules.due = [...rules.due, ...clockFirings(sim), ...collisions, ...entryFirings(sim), ...fromEvents()];
  for (let round = 0; round < CHAIN_ROUNDS && rules.due.length > 0; round++) {
    for (const firing of inListOrder(rules.due)) {
      fire(sim, firing);
      if (changesRun(sim.blueprint.rules[firing.rule]!)) fireReached(sim);
    }
    rules.due = fromEvents();
  }
}

function onlyShowsMessages({ effects }: RuleSpec): boolean {
  return effects.length > 0 && effects.every((effect) => effect.do === 'message');
}

/** Whether a rule could win the game with no more shots: a stickman is still on his way, or a timer is to come. */
export function mayWinUnaided(sim: SimContext): boolean {
  const { blueprint, state } = sim;
  if (state.rules.fired.length === 0 || !blueprint.rules.some(canWin)) return false;
  const busy = state.stickmen.some(
    ({ mode, queue }) => mode !== 'gone' && (queue.length > 0 || mode === 'air'),
  );
  const pending = [...state.rules.due, ...state.rules.reached].map(({ rule }) => blueprint.rules[rule]!);
  const timers = watching(sim, 'timer').map(([, rule]) => rule);
  return busy || ![...pending, ...timers].every(onlyShowsMessages);
}
