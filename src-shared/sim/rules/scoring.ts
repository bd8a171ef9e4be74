import { clamp } from '../../math/scalar.ts';
import type { Vec } from '../../math/vec.ts';
import { COUNTER_LIMIT, fillPlaceholders, passes } from '../../model/counters.ts';
import type { SimContext } from '../context.ts';
import type { Firing } from '../state.ts';
import { positionOf } from './areas.ts';
import type { EffectSpec } from './spec.ts';
import { watching } from './watch.ts';

/** Where a rule was set off. The middle of something fixed, such as the ground, may be far from that. */
function placeOf(sim: SimContext, { owners, point }: Firing): Vec | null {
  const owner = owners.find((one) => sim.stickman(one) || sim.spec(one).motion !== 'fixed') ?? owners[0];
  return point ?? (owner === undefined ? null : positionOf(sim, owner));
}

const idOfRule = ({ blueprint }: SimContext, { rule }: Firing): string => blueprint.rules[rule]!.id;

/** Adds to a counter or sets it, and notes each rule whose test it did not pass before and does now. */
export function changeCounter(
  sim: SimContext,
  firing: Firing,
  { do: kind, counter, amount }: EffectSpec,
): void {
  const { counters, reached } = sim.state.rules;
  const before = counters[counter];
  if (before === undefined) return;
  const value = clamp(kind === 'add' ? before + amount : amount, -COUNTER_LIMIT, COUNTER_LIMIT);
  if (value === before) return;
  counters[counter] = value;
  sim.emit(idOfRule(sim, firing), {
    type: 'counter_changed',
    counter: sim.blueprint.counters[counter]!,
    value,
  });
  for (const [rule, { trigger }] of watching(sim, 'counter')) {
    const test = trigger.reaches!;
    if (test.counter !== counter || passes(before, test) || !passes(value, test)) continue;
    const point = placeOf(sim, firing);
    if (!reached.some((other) => other.rule === rule))
      reached.push({ rule, owners: [], ...(point && { point }) });
  }
}

/** The score never goes below 0, and the outcome fixes it. */
export function givePoints(sim: SimContext, firing: Firing, { amount }: EffectSpec): void {
  const { state } = sim;
  const points = Math.max(amount, -state.score);
  if (state.outcome !== null || points === 0) return;
  state.score += points;
  sim.emit(idOfRule(sim, firing), { type: 'points', points, point: placeOf(sim, firing) });
}

export function showMessage(sim: SimContext, firing: Firing, { text, seconds }: EffectSpec): void {
  if (text.trim() === '') return;
  const valueOf = (name: string): string | undefined =>
    sim.state.rules.counters[sim.blueprint.counters.indexOf(name)]?.toString();
  sim.emit(idOfRule(sim, firing), { type: 'message', text: fillPlaceholders(text, valueOf), seconds });
}
