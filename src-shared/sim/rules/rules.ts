import type { SimContext } from '../context.ts';
import type { Firing } from '../state.ts';
import { applyEffect } from './effects.ts';
import { canWin } from './spec.ts';
import { clockFirings, entryFirings, eventFirings, ownersIn, watching } from './watch.ts';

/** The most rounds of rules triggering rules in one tick. A longer chain continues in the next tick. */
const CHAIN_ROUNDS = 8;

/** Records what starts inside each area, so that it does not count as entering. */
export function startRules(sim: SimContext): void {
  const { rules } = sim.blueprint;
  sim.state.rules.fired = rules.map(() => 0);
  sim.state.rules.inside = rules.map(({ trigger }) => ownersIn(sim, trigger, null));
}

function fire(sim: SimContext, { rule: index, owners }: Firing): void {
  const rule = sim.blueprint.rules[index]!;
  const { fired } = sim.state.rules;
  if (!rule.repeats && fired[index]! > 0) return;
  fired[index]!++;
  sim.emit(rule.id, { type: 'rule_fired', rule: index });
  for (const effect of rule.effects) applyEffect(sim, rule, effect, owners);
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
  rules.due = [...rules.due, ...clockFirings(sim), ...collisions, ...entryFirings(sim), ...fromEvents()];
  for (let round = 0; round < CHAIN_ROUNDS && rules.due.length > 0; round++) {
    for (const firing of rules.due.sort((a, b) => a.rule - b.rule)) fire(sim, firing);
    rules.due = fromEvents();
  }
}

/** Whether a rule could win the game with no more shots: a stickman is still on his way, or a timer is to come. */
export function mayWinUnaided(sim: SimContext): boolean {
  const { blueprint, state } = sim;
  if (state.rules.fired.length === 0 || !blueprint.rules.some(canWin)) return false;
  const busy = state.stickmen.some(
    ({ mode, queue }) => mode !== 'gone' && (queue.length > 0 || mode === 'air'),
  );
  return busy || state.rules.due.length > 0 || watching(sim, 'timer').length > 0;
}
