import { passes } from '../../model/counters.ts';
import type { Blueprint } from '../blueprint.ts';
import type { RulesState } from '../state.ts';
import { counterSpans } from './limits.ts';
import { canWin, changesRun, counterTestsOf, type RuleSpec } from './spec.ts';

/** A long count is worth no more than this, so that it does not drown out all else. */
const MOST_STEPS = 10;

/** The rules that win, and those that change a counter which one of these tests, however indirectly. */
function rulesTowardsWin(rules: RuleSpec[]): Set<RuleSpec> {
  const found = new Set(rules.filter(canWin));
  for (const rule of found) {
    const tested = counterTestsOf(rule).map(({ counter }) => counter);
    for (const other of rules)
      if (other.effects.some(({ counter }) => tested.includes(counter))) found.add(other);
  }
  return found;
}

/**
 * How far the rules have got: 1 for each that acts on the run and has fired and, where it leads to a win, about 1 for each
 * thing that is counted or has done its part of an "all".
 */
export function progressOfRules(blueprint: Blueprint, state: RulesState): number {
  const { rules } = blueprint;
  const spans = counterSpans(blueprint);
  let progress = rules.filter((rule, index) => changesRun(rule) && state.fired[index]).length;
  for (const rule of rulesTowardsWin(rules)) {
    const index = rules.indexOf(rule);
    const { all, on } = rule.trigger;
    if (all && state.fired[index]! > 0) progress += all.ids.length;
    else if (all) progress += (on === 'enter' ? state.inside : state.tallies)[index]!.length;
    for (const test of counterTestsOf(rule)) {
      const value = state.counters[test.counter]!;
      const { least, most } = spans[test.counter]!;
      const gap = passes(value, test) ? 0 : Math.max(1, Math.abs(test.value - value));
      progress += Math.max(0, most - least - gap) * Math.min(1, MOST_STEPS / (most - least));
    }
  }
  return progress;
}
