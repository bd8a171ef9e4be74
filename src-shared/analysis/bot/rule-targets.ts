import type { RuleSpec } from '../../sim/rules/spec.ts';
import type { Run } from '../../sim/run.ts';

/** The ids that these rules watch or test, without those that have already done their part of an "all". */
export function idsWatchedBy(rules: RuleSpec[], run: Run): Set<string> {
  const tallies = rules.some(({ trigger }) => trigger.all) ? run.snapshot().state.rules.tallies : [];
  return new Set(
    rules.flatMap((rule) => {
      const { first, subject, all } = rule.trigger;
      const done = tallies[run.blueprint.rules.indexOf(rule)] ?? [];
      const watched = [first, subject, all]
        .flatMap((side) => side?.ids ?? [])
        .filter((id) => !done.includes(id));
      return [
        ...watched,
        ...rule.conditions.flatMap((condition) => ('ids' in condition ? condition.ids : [])),
      ];
    }),
  );
}
