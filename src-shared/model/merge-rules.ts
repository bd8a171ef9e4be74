import { sameData } from './json.ts';
import { matchByContent } from './merge-pairing.ts';
import { TEXT, typed, type EntryPolicy, type Policy } from './merge-policy.ts';
import type { Version } from './merge-versions.ts';
import { capitalised } from './nouns.ts';
import { conditionPhrase, effectPhrase, ruleSentence, triggerPhrase } from './rule-text.ts';
import { ruleLabel } from './rules.ts';
import type { Condition, Effect, Level, Rule, Trigger } from './scene.ts';

const COMPARISON: Policy = { label: 'Comparison' };

/** `reference` says how to show a key that names an object, and `action` how to merge a stickman's action. */
export function rulePolicy(
  levels: Record<Version, Level>,
  reference: (label: string) => Policy,
  action: Policy,
): EntryPolicy {
  return {
    match: matchByContent(
      [
        ({ name }) => name,
        ({ when }) => when,
        (rule) => (sameData(rule['then'], []) ? undefined : rule['then']),
      ],
      ({ id }) => id,
    ),
    name: (rule, index) => ruleLabel(typed<Rule>(rule), index),
    show: (rule, version) => ruleSentence(typed<Rule>(rule), levels[version]),
    keys: Object.fromEntries<Policy>([
      ['id', { manner: 'either' }],
      ['name', TEXT],
      [
        'when',
        {
          keys: {
            object: reference('Object'),
            other: reference('Other object'),
            all: { label: 'All of them' },
            counter: TEXT,
            is: COMPARISON,
          },
          show: (trigger, version) => triggerPhrase(typed<Trigger>(trigger), false, levels[version]),
        },
      ],
      [
        'if',
        {
          label: 'Only if',
          manner: 'sparse',
          entries: {
            match: matchByContent([
              ({ test, object, counter }) => [test, object, counter],
              ({ test }) => test,
            ]),
            name: (_, index) => `Condition ${index + 1}`,
            keys: { object: reference('Object'), area: reference('Area'), counter: TEXT, is: COMPARISON },
            show: (condition, version) =>
              capitalised(conditionPhrase(typed<Condition>(condition), levels[version])),
          },
        },
      ],
      [
        'then',
        {
          entries: {
            match: matchByContent([
              (effect) => [effect['do'], effect['object'], effect['counter']],
              (effect) => effect['do'],
            ]),
            name: (_, index) => `Effect ${index + 1}`,
            keys: {
              object: reference('Object'),
              action,
              recipe: TEXT,
              counter: TEXT,
              text: { ...TEXT, label: 'Message' },
            },
            show: (effect, version) => capitalised(effectPhrase(typed<Effect>(effect), levels[version])),
          },
        },
      ],
    ]),
  };
}
