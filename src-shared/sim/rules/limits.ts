import type { Blueprint } from '../blueprint.ts';
import { changesRun, counterTestsOf, type RuleSpec } from './spec.ts';

/** The most times that a rule can fire in one run, which may be infinite. */
function mostFirings({ trigger, repeats }: RuleSpec, { bodies, stickmen, joints }: Blueprint): number {
  const { on, all, subject } = trigger;
  if (!repeats || on === 'start') return 1;
  if (on !== 'destroyed' && on !== 'joint_broken') return Infinity;
  return all
    ? 1
    : (subject.ids?.length ?? (on === 'destroyed' ? bodies.length + stickmen.length : joints.length));
}

/** An upper bound on the points that rules give. It is infinite if one can give them again and again. */
export function mostRulePoints(blueprint: Blueprint): number {
  return blueprint.rules
    .flatMap((rule) =>
      rule.effects.map(({ do: kind, amount }) =>
        kind === 'points' && amount > 0 ? amount * mostFirings(rule, blueprint) : 0,
      ),
    )
    .reduce((sum, points) => sum + points, 0);
}

/** The values of a counter that are worth telling apart. Beyond either end, no rule notices how far it has gone. */
export interface CounterSpan {
  least: number;
  most: number;
}

function spanOf(counter: number, blueprint: Blueprint): CounterSpan {
  const rules = blueprint.rules.filter(changesRun);
  const tested = rules
    .flatMap(counterTestsOf)
    .flatMap((test) => (test.counter === counter ? test.value : []));
  if (tested.length === 0) return { least: 0, most: 0 };
  const changes = rules.flatMap((rule) => {
    const times = mostFirings(rule, blueprint);
    return rule.effects
      .filter((effect) => effect.counter === counter)
      .map(({ do: kind, amount }) => ({ kind, amount, times: times === Infinity ? 1 : times }));
  });
  const end = (sign: 1 | -1): number => {
    const lastTested = Math.max(0, ...tested.map((value) => sign * value));
    const adds = changes.filter(({ kind }) => kind === 'add');
    // Only a counter that can count back again matters beyond the last value that is tested.
    if (!adds.some(({ amount }) => sign * amount < 0)) return lastTested + 1;
    const starts = changes.flatMap(({ kind, amount }) => (kind === 'set' ? sign * amount : []));
    const added = adds.reduce((sum, { amount, times }) => sum + Math.max(0, sign * amount) * times, 0);
    return Math.max(lastTested, ...starts) + added + 1;
  };
  return { least: -end(-1), most: end(1) };
}

/** In the order of the blueprint's counters. One that no rule tests has no span. */
export function counterSpans(blueprint: Blueprint): CounterSpan[] {
  return blueprint.counters.map((_, counter) => spanOf(counter, blueprint));
}
