import {
  amountOf,
  changedCounters,
  changesCounter,
  passes,
  thresholdOf,
  type Threshold,
} from '../counters.ts';
import { nearMiss } from '../near-miss.ts';
import { thresholdPhrase } from '../rule-text.ts';
import type { Condition, Rule } from '../scene.ts';

type CounterTest = Pick<Condition, 'counter' | 'is' | 'value'>;

/** The least and the most that a number can be. */
export type Range = [least: number, most: number];

/** It errs on the wide side: a rule that repeats may add without end. */
function rangeOf(name: string, rules: Rule[]): Range {
  const [set, added]: [Range, Range] = [
    [0, 0],
    [0, 0],
  ];
  for (const { when, then: effects, repeat } of rules) {
    const times = repeat === 'every_time' && when.on !== 'start' ? Infinity : 1;
    for (const effect of effects.filter((one) => changesCounter(one) && one.counter === name)) {
      const amount = amountOf(effect);
      const [side, farthest] = amount < 0 ? [0 as const, Math.min] : [1 as const, Math.max];
      if (effect.do === 'set') set[side] = farthest(set[side], amount);
      else if (amount !== 0) added[side] += amount * times;
    }
  }
  return [set[0] + added[0], set[1] + added[1]];
}

/** Whether the numbers of a range that decide a comparison pass it: its ends, and the value if that lies within. */
export function resultsIn([least, most]: Range, threshold: Threshold): boolean[] {
  const within = threshold.value > least && threshold.value < most ? [threshold.value] : [];
  return [least, most, ...within].map((number) => passes(number, threshold));
}

export function whyUnchanged(name: string, rules: Rule[]): string | null {
  const changed = changedCounters(rules);
  if (changed.includes(name)) return null;
  const meant = nearMiss(name, changed);
  return `reads the counter “${name}”, which no rule changes${meant ? `, though one changes “${meant}”` : ''}`;
}

/** Why a counter never passes a test, or null. */
export function whyNeverPassed(test: CounterTest, rules: Rule[]): string | null {
  if (!test.counter) return 'needs a counter';
  const unchanged = whyUnchanged(test.counter, rules);
  if (unchanged) return unchanged;
  const [[least, most], threshold] = [rangeOf(test.counter, rules), thresholdOf(test)];
  if (resultsIn([least, most], threshold).includes(true)) return null;
  const limit = threshold.value > most ? `above ${most}` : `below ${least}`;
  return `needs “${test.counter}” to be ${thresholdPhrase(threshold)}, and no rule takes it ${limit}`;
}

/** A trigger needs the counter to fail its test first, and then to pass it. */
export function whyNeverReached(when: CounterTest, rules: Rule[]): string | null {
  const why = whyNeverPassed(when, rules);
  const threshold = thresholdOf(when);
  if (why || resultsIn(rangeOf(when.counter!, rules), threshold).includes(false)) return why;
  return `waits for “${when.counter}” to become ${thresholdPhrase(threshold)}, which it always is`;
}
