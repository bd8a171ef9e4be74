import { describe, expect, test } from 'vitest';
import { SCENE } from '../../../src-main/documents/formats.ts';
import { mergeFile } from '../../../src-main/documents/merge.ts';
import { readText } from '../../../src-main/documents/read.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import { copyFragment, rulesAmong } from '../../../src-shared/model/copies.ts';
import { withCounterRenamed } from '../../../src-shared/model/counters.ts';
import { deleteObjects } from '../../../src-shared/model/references.ts';
import { ruleFaults } from '../../../src-shared/model/rule-faults.ts';
import { ruleSentence } from '../../../src-shared/model/rule-text.ts';
import type { Condition, Effect, Rule, Trigger } from '../../../src-shared/model/scene.ts';
import { ungroup } from '../../../src-shared/model/ungrouping.ts';
import { add, area, every, group, onlyIf, reaches, rule, set } from '../../support/behaviours.ts';
import { ASSETS, block, ground, levelOf, motion, sling } from '../../support/levels.ts';

const box = (id: string, changes = {}) => block(id, [500, 500], [40, 40], 'wood', { name: id, ...changes });
const OBJECTS = [
  ground(),
  sling(['red']),
  { ...area('pit', [900, 900], [100, 100]), name: 'pit' },
  ...group('idols', [box('a'), box('b')]),
  ...group('lone', [box('c')]),
  ...group('mixed', [box('loose'), box('wall', motion('fixed'))]),
];
const level = (...rules: Rule[]) => levelOf(OBJECTS, { rules });
const WIN: Effect[] = [{ do: 'win' }];
const START = rule({ on: 'start' }, WIN);
const ALL_IN: Trigger = { on: 'enter', object: 'pit', other: 'idols', all: true };
const gone = (object: string, match?: Condition['match']): Condition => ({ test: 'gone', object, match });

describe('files', () => {
  const read = (version: string, ...rules: object[]) =>
    readText(SCENE, JSON.stringify({ version, objects: OBJECTS, rules }), 'a.scene');
  const written = (version: string, ...rules: object[]) =>
    JSON.parse(canonicalText(SCENE, read(version, ...rules).value));

  test('each new key makes the scene 1.5, and none does at its default', () => {
    const newer = [
      rule(ALL_IN, WIN),
      onlyIf(START, gone('a')),
      rule(reaches('n', 1), WIN),
      ...(['add', 'set', 'points', 'message'] as const).map((kind) => every(1, { do: kind })),
    ];
    expect(newer.map((one) => written('1.5', one).version)).toEqual(newer.map(() => '1.5'));
    expect(written('1.5', onlyIf(rule({ ...ALL_IN, all: false }, WIN))).version).toBe('1.4');
  });

  test('an older scene’s own keys of the same names are kept, and it plays as before', () => {
    const plain = rule({ on: 'enter', object: 'pit', other: 'idols' }, WIN);
    const own = [
      { ...plain, if: 'night', custom_if: 1, when: { ...plain.when, all: true, value: 'high' } },
      { ...plain, if: [gone('a')], then: [{ do: 'win', points: 'lots', text: 'Hooray' }] },
    ];
    expect(written('1.4', ...own)).toMatchObject({
      version: '1.4',
      rules: [
        { custom_if: 1, custom_if_: 'night', when: { custom_all: true, custom_value: 'high' } },
        { custom_if: [{ test: 'gone' }], then: [{ custom_points: 'lots', text: 'Hooray' }] },
      ],
    });
    const { value: scene, warnings } = read('1.4', ...own);
    expect(warnings.map(({ path }) => path)).toContain('rules[0].when.all');
    expect(fingerprintOf({ ...level(), scene })).toBe(fingerprintOf(level(plain, plain)));
  });

  test('a bad value in a newer scene is a located error', () => {
    expect(() => read('1.5', every(1, add('n', 0.5)))).toThrow(/rules\[0\]\.then\[0\]\.value/);
    expect(() => read('1.5', { ...START, if: [{ test: 'there' }] })).toThrow(/rules\[0\]\.if\[0\]\.test/);
  });

  test('conditions that two sides add are both kept, and one that both change is a question', () => {
    const merge = (...versions: Rule[]) => {
      const [base, ours, theirs] = versions.map((one) => level({ ...one, id: 'r' }).scene);
      return mergeFile(
        SCENE,
        { base, ours: ours!, theirs: theirs! },
        {},
        { surroundings: { assets: ASSETS, tuning: {} } },
      );
    };
    const shots: Condition = { test: 'shots_left', value: 1 };
    const both = merge(START, onlyIf(START, gone('a')), onlyIf(START, shots));
    expect([both.conflicts, both.merged.rules[0]!.if!.length]).toEqual([[], 2]);
    expect(merge(...['a', 'b', 'c'].map((id) => onlyIf(START, gone(id)))).conflicts).toMatchObject([
      { place: ['Rule 1', 'Only if', 'Condition 1', 'Object'], ours: 'b', theirs: 'c' },
    ]);
  });
});

test.each<[Rule, string]>([
  [rule({ ...ALL_IN, all: false }, WIN), 'When any of idols enters pit: win.'],
  [rule(ALL_IN, [{ do: 'remove' }]), 'When every one of idols is in pit: remove them.'],
  [
    rule({ on: 'collision', object: 'idols', any: 'bird', all: true }, WIN),
    'When any bird has touched every one of idols: win.',
  ],
  [
    rule({ on: 'destroyed', any: 'pig', all: true }, [{ do: 'points', points: -5000 }]),
    'When every pig is destroyed: take 5,000 points.',
  ],
  [
    rule(reaches('n', 0), [set('n', 3), { do: 'message', text: 'Hi' }]),
    'When “n” falls to 0: set “n” to 3, show “Hi”.',
  ],
  [
    onlyIf(every(2, add('n')), gone('idols', 'none'), {
      test: 'inside',
      object: 'c',
      area: 'pit',
      match: 'none',
    }),
    'Every 2 s, if none of idols is gone and c is not in pit: add 1 to “n”.',
  ],
])('a rule reads as a sentence: %#', (one, sentence) => expect(ruleSentence(one, level(one))).toBe(sentence));

test.each<[string | null, ...Rule[]]>([
  [
    '“idol”, which no rule changes, though one changes “idols”',
    rule(reaches('idol', 3), WIN),
    every(1, add('idols')),
  ],
  ['which no rule changes', onlyIf(START, { test: 'counter', counter: 'n' })],
  ['which no rule changes', every(1, { do: 'message', text: '{n} so far' })],
  ['no rule takes it above 1', rule(reaches('n', 3), WIN), rule(ALL_IN, [add('n')])],
  ['which it always is', rule({ ...reaches('n', 0), is: 'at_least' }, WIN), every(1, add('n'))],
  [null, rule(reaches('n', 0), WIN), rule({ on: 'start' }, [set('n', 3)]), every(1, add('n', -1))],
  ['needs a counter', every(1, { do: 'add' })],
  ['"wall" can never do its part', rule({ ...ALL_IN, other: 'mixed' }, WIN)],
  ['names no group or kind', rule({ on: 'enter', object: 'pit', any: 'bird', all: true }, WIN)],
  [null, onlyIf(rule(ALL_IN, [{ do: 'points' }, ...WIN]), gone('mixed', 'any'))],
  ['gone that never is', onlyIf(START, gone('mixed'))],
  ['needs an area', onlyIf(START, { test: 'inside', object: 'a' })],
  ['the level has 1', onlyIf(START, { test: 'shots_left', value: 2 })],
  ['which the level does not have', onlyIf(START, { test: 'goal', goal: 'collect' })],
  ['too late', rule(ALL_IN, [...WIN, { do: 'points' }])],
  ['by waiting', every(1, { do: 'points' })],
  ['no words', every(1, { do: 'message', text: ' ' })],
])('a rule is flagged: %s', (words, ...rules) => {
  const messages = ruleFaults(rules[0]!, level(...rules).scene).map(({ message }) => message);
  expect(messages).toEqual(words === null ? [] : [expect.stringContaining(words)]);
});

describe('edits', () => {
  let made = 0;
  const newId = () => `new${made++}`;
  const inPit = onlyIf(START, { test: 'inside', object: 'c', area: 'pit' });

  test('a copy tests its own objects, and a deleted one is flagged', () => {
    const { scene } = level(inPit);
    const objects = OBJECTS.filter(({ stage_object_id: id }) => id === 'c' || id === 'pit');
    const copy = copyFragment({ objects, rules: rulesAmong(scene, objects) }, newId);
    const [pit, c] = copy.objects.map(({ stage_object_id: id }) => id);
    expect(copy.rules[0]!.if).toEqual([{ test: 'inside', object: c, area: pit }]);
    expect(ruleFaults(inPit, { ...scene, ...deleteObjects(scene, ['pit']) })).toMatchObject([
      { at: ['if', 0, 'area'] },
    ]);
  });

  test('ungrouping keeps what members can say, and never turns all into any', () => {
    const rules = [
      onlyIf(START, gone('idols', 'none'), gone('lone', 'any')),
      rule({ on: 'collision', object: 'lone', any: 'prop', all: true }, WIN),
      onlyIf(START, gone('idols', 'any')),
      rule(ALL_IN, WIN),
    ];
    const result = ungroup(level(...rules).scene, ['idols', 'lone'], newId);
    expect(result.rules).toEqual([
      onlyIf(START, gone('a', 'none'), gone('b', 'none'), gone('c', 'any')),
      rule({ on: 'collision', object: 'c', any: 'prop' }, WIN),
      ...rules.slice(2),
    ]);
    expect(result.strandedRules).toEqual([2, 3]);
  });

  test('a counter is renamed in triggers, conditions, effects and messages', () => {
    const using = (name: string) =>
      onlyIf(rule(reaches(name, 1), [add(name), add('nn'), { do: 'message', text: `n: {${name}} {nn}` }]), {
        test: 'counter',
        counter: name,
      });
    expect(withCounterRenamed(using('n'), 'n', '$& idols')).toEqual(using('$& idols'));
  });
});
