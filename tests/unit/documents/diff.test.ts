import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SCENE } from '../../../src-main/documents/formats.ts';
import { readText } from '../../../src-main/documents/read.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import { describeDifference, summariseDiff } from '../../../src-shared/model/diff-text.ts';
import { differencesIn, diffScenes } from '../../../src-shared/model/diff.ts';
import { grouped, ungrouped } from '../../../src-shared/model/groups.ts';
import { createJoint } from '../../../src-shared/model/objects/joint.ts';
import { deleteObjects } from '../../../src-shared/model/references.ts';
import { reverted } from '../../../src-shared/model/revert.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { block, ground, hut, levelOf, motion, sling, withObject, withScene } from '../../support/levels.ts';

const base = levelOf(
  grouped(
    [ground(), sling(['red']), ...hut(), createJoint('pin', 'weld', { a: 'roof', b: 'post_a' })],
    ['post_a', 'post_b'],
    'posts',
  ),
);

const wordsFor = (after: Level) =>
  differencesIn(diffScenes(base.scene, after.scene)).map((each) => describeDifference(each, base, after));

test.each<[Level, string[]]>([
  [base, []],
  [withObject(base, 'roof', { position: [1603, 874], rotation: -10 }), ['Box: moved 5 units, turned 10°']],
  [
    withObject(base, 'roof', { material: 'stone', scale: [2, 0.5] }),
    ['Box: size 160 × 20 → 80 × 20, Wood → Stone'],
  ],
  [
    withObject(base, 'roof', { ...motion('fixed'), name: 'Lid' }),
    ['Lid: motion moving → fixed, name none → “Lid”'],
  ],
  [
    withObject(base, 'roof', { extra: { mine: 1 }, properties: { team: 'red' } }),
    ['Box: mine none → 1, team none → red'],
  ],
  [
    withObject(base, 'sling', { birds: ['red', 'bomb'] }),
    [expect.stringMatching(/^Slingshot: \w+ → \w+, \w+$/)],
  ],
  [
    withScene(base, { hint: 'Aim_low', gravity: [0, 600] }),
    ['Gravity 0, 1200 → 0, 600', 'Hint none → “Aim_low”'],
  ],
  [withScene(base, { objects: base.scene.objects.toReversed() }), ['The draw order changed']],
  [withScene(base, deleteObjects(base.scene, ['roof'])), ['Box: removed', 'Weld: removed']],
])('case %# is put in words', (after, words) => {
  expect(wordsFor(after)).toEqual(words);
});

test('reverting a joint brings back its ends and their group', () => {
  const { scene } = withScene(base, deleteObjects(base.scene, ['posts']));
  expect(summariseDiff(diffScenes(base.scene, scene))).toBe('4 objects removed');
  expect(diffScenes(base.scene, reverted(scene, base.scene, { kind: 'removed', id: 'pin' }))).toEqual({
    added: [],
    removed: ['post_b'],
    changed: [],
    settings: [],
  });
});

const EDITS: ((level: Level, id: string, count: number) => Level)[] = [
  (level, id, count) => withObject(level, id, { name: `Name ${count}` }),
  (level, id) => withScene(level, deleteObjects(level.scene, [id])),
  (level, _, count) =>
    withScene(level, { objects: [block(`new${count}`, [500, 500], [40, 40]), ...level.scene.objects] }),
  (level, id, count) => withScene(level, { objects: grouped(level.scene.objects, [id], `group${count}`) }),
  (level) => withScene(level, { objects: ungrouped(level.scene.objects, ['posts']) }),
  (level) => withScene(level, { objects: level.scene.objects.toReversed() }),
  (level, _, count) => withScene(level, { notes: `${count}`, extra: { own: count } }),
];

test('changes can be reverted in any order, each giving a level that can be saved, until none is left', () => {
  const edits = fc.array(fc.tuple(fc.constantFrom(...EDITS), fc.nat()), { maxLength: 6 });
  fc.assert(
    fc.property(edits, fc.infiniteStream(fc.nat()), (chosen, picks) => {
      let { scene } = chosen.reduce((level, [edit, pick], count) => {
        const { objects } = level.scene;
        return objects.length > 0
          ? edit(level, objects[pick % objects.length]!.stage_object_id, count)
          : level;
      }, base);
      for (let turn = 0; turn < 100; turn++) {
        const differences = differencesIn(diffScenes(base.scene, scene));
        if (differences.length === 0) break;
        const difference = differences[picks.next().value % differences.length]!;
        expect(describeDifference(difference, base, { ...base, scene })).not.toContain('undefined');
        scene = reverted(scene, base.scene, difference);
        readText(SCENE, canonicalText(SCENE, scene), 'level.scene');
      }
      expect(canonicalText(SCENE, scene)).toBe(canonicalText(SCENE, base.scene));
    }),
    { seed: 21, numRuns: 150 },
  );
});

test("an older scene's own kind of notes is kept", () => {
  const text = JSON.stringify({ ...levelOf([]).scene, notes: ['mine'] });
  expect(readText(SCENE, text, 'a.scene').value.extra).toEqual({ custom_notes: ['mine'] });
});
