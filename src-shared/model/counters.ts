import { CONDITION_KEYS, EFFECT_KEYS, TRIGGER_KEYS } from './rules.ts';
import type { Comparison, Condition, Effect, Rule } from './scene.ts';

/** A counter stops here, in either direction, so that it stays an exact whole number. */
export const COUNTER_LIMIT = 1_000_000_000;

/** What a number is compared with, and how. */
export interface Threshold {
  is: Comparison;
  value: number;
}

/** With no comparison given, a value is reached from the side on which a counter starts. */
export function thresholdOf({ is, value = 1 }: Pick<Condition, 'is' | 'value'>): Threshold {
  return { is: is ?? (value > 0 ? 'at_least' : 'at_most'), value };
}

export function passes(number: number, { is, value }: Threshold): boolean {
  if (is === 'at_least') return number >= value;
  return is === 'at_most' ? number <= value : (number === value) === (is === 'exactly');
}

/** What an `add` adds, or a `set` sets its counter to. */
export function amountOf({ do: kind, value }: Effect): number {
  return value ?? (kind === 'add' ? 1 : 0);
}

const PLACEHOLDER = /\{([^{}]+)\}/g;

export function placeholdersIn(text: string): string[] {
  return Array.from(text.matchAll(PLACEHOLDER), ([, name]) => name!);
}

/** Replaces each `{name}` in a message. One for which `fill` gives nothing stays as it is written. */
export function fillPlaceholders(text: string, fill: (name: string) => string | undefined): string {
  return text.replace(PLACEHOLDER, (written, name: string) => fill(name) ?? written);
}

export function changesCounter({ do: kind }: Effect): boolean {
  return EFFECT_KEYS[kind].includes('counter');
}

const distinct = (parts: { counter?: string }[]): string[] => [
  ...new Set(parts.flatMap(({ counter }) => counter || [])),
];

/** The counters that some rule changes, in the order of the rules. Any other is 0 for ever. */
export function changedCounters(rules: Rule[]): string[] {
  return distinct(rules.flatMap((rule) => rule.then.filter(changesCounter)));
}

/** The counters that the rules change, wait for or test. */
export function countersIn(rules: Rule[]): string[] {
  return distinct(
    rules.flatMap(({ when, if: conditions = [], then: effects }) => [
      ...(TRIGGER_KEYS[when.on].includes('counter') ? [when] : []),
      ...conditions.filter(({ test }) => CONDITION_KEYS[test].includes('counter')),
      ...effects.filter(changesCounter),
    ]),
  );
}

/** Changes the name wherever the rule uses it, its messages included. */
export function withCounterRenamed(rule: Rule, from: string, to: string): Rule {
  const renamed = <Part extends { counter?: string }>(part: Part): Part =>
    part.counter === from ? { ...part, counter: to } : part;
  const reworded = (effect: Effect): Effect =>
    effect.do === 'message' && effect.text !== undefined
      ? { ...effect, text: fillPlaceholders(effect.text, (name) => (name === from ? `{${to}}` : undefined)) }
      : effect;
  return {
    ...rule,
    when: renamed(rule.when),
    ...(rule.if && { if: rule.if.map(renamed) }),
    then: rule.then.map(renamed).map(reworded),
  };
}
