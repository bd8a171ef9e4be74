import type { Arena } from '../arena.ts';
import type { Firing } from '../state.ts';
import { applyEffect } from './effects.ts';
import { canWin } from './spec.ts';
import { clockFirings, entryFirings, eventFirings, partiesIn, watching } from './watch.ts';

/** Rounds of rules setting off rules in one tick. A longer chain goes on in the next. */
const CHAIN_ROUNDS = 8;

/** What starts in an area has not entered it. */
export function startRules(arena: Arena): void {
  const { rules } = arena.blueprint;
  arena.state.rules.fired = rules.map(() => 0);
  arena.state.rules.inside = rules.map(({ trigger }) => partiesIn(arena, trigger, null));
}

function fire(arena: Arena, { rule: index, parties }: Firing): void {
  const rule = arena.blueprint.rules[index]!;
  const { fired } = arena.state.rules;
  if (!rule.repeats && fired[index]! > 0) return;
  fired[index]!++;
  arena.emit(rule.id, { type: 'rule_fired', rule: index });
  for (const effect of rule.effects) applyEffect(arena, rule, effect, parties);
}

/** Fires the rules that this tick has set off, in the order in which they are listed. */
export function runRules(arena: Arena, collisions: Firing[]): void {
  const { rules } = arena.state;
  if (rules.fired.length === 0) return;
  let seen = 0;
  const fromEvents = (): Firing[] => {
    const events = arena.eventsSoFar.slice(seen);
    seen += events.length;
    return events.flatMap((event) => eventFirings(arena, event));
  };
  rules.due = [...rules.due, ...clockFirings(arena), ...collisions, ...entryFirings(arena), ...fromEvents()];
  for (let round = 0; round < CHAIN_ROUNDS && rules.due.length > 0; round++) {
    for (const firing of rules.due.sort((a, b) => a.rule - b.rule)) fire(arena, firing);
    rules.due = fromEvents();
  }
}

/** Whether a rule could win the game with no more shots: a stickman is still on his way, or a timer is to come. */
export function mayWinUnaided(arena: Arena): boolean {
  const { blueprint, state } = arena;
  if (state.rules.fired.length === 0 || !blueprint.rules.some(canWin)) return false;
  const busy = state.stickmen.some(
    ({ mode, queue }) => mode !== 'gone' && (queue.length > 0 || mode === 'air'),
  );
  return busy || state.rules.due.length > 0 || watching(arena, 'timer').length > 0;
}
