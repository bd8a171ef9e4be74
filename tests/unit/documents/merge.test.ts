import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { markConflict, splitConflict } from '../../../src-main/documents/conflict-markers.ts';
import { MANIFEST, RECIPE, SCENE, TUNING, type Format } from '../../../src-main/documents/formats.ts';
import { mergeFile } from '../../../src-main/documents/merge.ts';
import { readText } from '../../../src-main/documents/read.ts';
import { moveEpisode, renameEpisode } from '../../../src-main/project/episodes.ts';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import { episodeIds } from '../../../src-shared/model/episode-ids.ts';
import { entriesOf } from '../../../src-shared/model/manifest.ts';
import { mergeOrder } from '../../../src-shared/model/merge-order.ts';
import type { Choices } from '../../../src-shared/model/merge-versions.ts';
import type { Level, Manifest, Proof, Rule, Scene } from '../../../src-shared/model/scene.ts';
import { ASSETS, block, ground, hut, levelOf, sling, withObject, withScene } from '../../support/levels.ts';

function merge<Document>(format: Format<Document>, [base, ours, theirs]: Document[], choices: Choices = {}) {
  const surroundings = { assets: ASSETS, tuning: {} };
  const { merged, conflicts } = mergeFile(format, { base, ours: ours!, theirs: theirs! }, choices, {
    surroundings,
  });
  return { merged, questions: conflicts.map(({ place, ours, theirs }) => [place.join(' › '), ours, theirs]) };
}

describe('a level', () => {
  const yard = levelOf([ground(), sling(['red']), ...hut()]);
  const levels = (versions: Level[], choices?: Choices) =>
    merge(
      SCENE,
      versions.map(({ scene }) => scene),
      choices,
    );
  const without = (level: Level, id: string) =>
    withScene(level, { objects: level.scene.objects.filter((object) => object.stage_object_id !== id) });
  const proved = (level: Level, score: number, by: Proof['by'] = 'bot') =>
    withScene(level, {
      proof: { by, shots: [], score, hash: '', fingerprint: fingerprintOf(level) },
      stars: [1, 2, score],
    });

  test.each(['bot', 'designer'] as const)(
    'keeps a valid proof rather than the %s’s stale one, from either side',
    (by) => {
      const stale = withObject(proved(yard, 5, by), 'pig', { size: 'large' });
      const [hinted, reproved] = [withScene(stale, { hint: 'Aim low' }), proved(stale, 9)];
      const expected = { merged: { ...reproved.scene, hint: 'Aim low' }, questions: [] };
      expect(levels([stale, hinted, reproved])).toEqual(expected);
      expect(levels([stale, reproved, hinted])).toEqual(expected);
    },
  );

  test('keeps a new proof over the old, a designer’s over the bot’s, and leaves out one that was removed', () => {
    const old = proved(yard, 5);
    expect(levels([old, old, proved(yard, 9)]).merged.proof!.score).toBe(9);
    expect(levels([old, proved(yard, 9), proved(yard, 7, 'designer')]).merged.proof!.score).toBe(7);
    expect(levels([old, withScene(old, { hint: 'A' }), yard]).merged).toEqual({ ...yard.scene, hint: 'A' });
  });

  test('keeps typed stars beside the other side’s proof, and asks when both typed some', () => {
    const typed = (top: number) => withScene(proved(yard, 5), { stars: [1, 2, top], stars_by: 'designer' });
    expect(levels([proved(yard, 5), typed(4), proved(yard, 9)]).merged).toMatchObject({
      stars: [1, 2, 4],
      stars_by: 'designer',
      proof: { score: 9 },
    });
    expect(levels([yard, typed(4), typed(3)]).questions).toEqual([['Stars', '1, 2, 4', '1, 2, 3']]);
  });

  test('gets one slingshot when each side adds its own', () => {
    const empty = without(yard, 'sling');
    const other = { ...sling(['blue', 'hal'], [500, 860]), stage_object_id: 'other' };
    const { merged, questions } = levels(
      [empty, yard, withScene(empty, { objects: [...empty.scene.objects, other] })],
      'theirs',
    );
    expect(questions).toEqual([['Slingshot', 'At 300, 860, with Red', 'At 500, 860, with Blue, Hal']]);
    expect(merged.objects.filter(({ type }) => type === 'slingshot')).toEqual([other]);
  });

  test('asks before deleting what the other side’s new rule needs', () => {
    const rule: Rule = {
      name: 'Roof falls',
      when: { on: 'destroyed', object: 'roof' },
      then: [],
      repeat: 'once',
    };
    expect(levels([yard, without(yard, 'roof'), withScene(yard, { rules: [rule] })]).questions).toEqual([
      ['Box at 1600, 870', 'Deleted', 'Kept, for Roof falls'],
    ]);
  });

  test('names no object by its id', () => {
    const watching = (object: string, on: 'destroyed' | 'collision' = 'destroyed') =>
      withScene(yard, { rules: [{ when: { on, object }, then: [{ do: 'win' }], repeat: 'once' }] });
    expect(levels([watching('roof'), watching('pig'), watching('post_a')]).questions).toEqual([
      ['Rule 1 › When › Object', 'Small pig at 1600, 980', 'Box at 1540, 940'],
    ]);
    expect(levels([watching('roof'), watching('pig'), watching('roof', 'collision')]).questions).toEqual([
      ['Rule 1 › When', 'When Small pig is destroyed', 'When anything touches Box'],
    ]);
  });

  test('merges the designer’s own keys as they are, whatever they are called', () => {
    const marked = (properties: string) =>
      withObject(yard, 'pig', { name: 'Boss', properties: JSON.parse(properties) });
    const { merged, questions } = levels([
      withObject(yard, 'pig', { name: 'Boss' }),
      marked('{"__proto__": 1, "drop_item": "key", "type": "a"}'),
      marked('{"constructor": 2, "drop_item": "Key"}'),
    ]);
    expect(questions).toEqual([['Boss › Properties › drop_item', '“key”', '“Key”']]);
    expect(JSON.stringify(merged.objects.at(-1))).toContain(
      '{"__proto__":1,"drop_item":"key","type":"a","constructor":2}',
    );
  });

  test('keeps just the objects that neither side deleted, once each', () => {
    const ids = fc.shuffledSubarray('abcdefgh'.split(''));
    const scene = (list: string[]): Scene => levelOf(list.map((id) => block(id, [0, 0], [40, 40]))).scene;
    const property = fc.property(ids, ids, ids, (was, ours, theirs) => {
      const { merged } = merge(SCENE, [was, ours, theirs].map(scene));
      const expected = [...new Set([...ours, ...theirs])].filter(
        (id) => !was.includes(id) || (ours.includes(id) && theirs.includes(id)),
      );
      expect(merged.objects.map((object) => object.stage_object_id).sort()).toEqual(expected.sort());
    });
    fc.assert(property);
  });
});

test.each([
  ['abcdef', 'bcadef', 'abcfde', 'bcafde', ''],
  ['abcdef', 'fabcde', 'bcdefa', 'fbcdea', ''],
  ['abc', 'bac', 'acb', 'cba', ''],
  ['abc', 'axbc', 'aybcz', 'axybcz', ''],
  ['abcde', 'bcade', 'bcdea', 'bcdea', 'a'],
])('the orders %s, %s and %s merge to %s', (base, ours, theirs, expected, contested) => {
  let asked = '';
  const order = mergeOrder(
    { base: base.split(''), ours: ours.split(''), theirs: theirs.split('') },
    (key) => {
      asked += key;
      return 'theirs';
    },
  );
  expect([order.join(''), asked]).toEqual([expected, contested]);
});

describe('a level list with no ids', () => {
  /** "One:ab Two:c*", where a star marks a draft. */
  const list = (text: string): Manifest => ({
    version: '1.0',
    name: 'Pack',
    episodes: text.split(' ').map((episode) => ({
      name: episode.split(':')[0]!,
      levels: [...episode.split(':')[1]!.matchAll(/(\w)(\*?)/g)].map(([, file, star]) => ({
        file: file!,
        ...(star && { draft: true }),
      })),
    })),
  });

  test.each([
    ['a rename and a new level', 'One:ab', 'Uno:ba', 'One:acb', 'Uno:bac'],
    ['a rename and a move', 'One:ab Two:c', 'Uno:ab Two:c', 'Two:c One:ab', 'Two:c Uno:ab'],
    ['a rename and a new episode', 'One:ab', 'Uno:ab', 'One:a*b Two:', 'Uno:a*b Two:'],
    ['renumbering', 'E1:a E2:b', 'E1:a E2:x E3:b', 'E1:a E2:bc', 'E1:a E2:x E3:bc'],
    ['a level’s rename and its move', 'One:abc Two:d', 'One:axc Two:d', 'One:ac Two:db*', 'One:ac Two:dx*'],
    ['episodes of one name', 'E:ab E:cd', 'E:cd E:ab', 'E:abx E:cd', 'E:cd E:abx'],
    ['an only level moved', 'One:a Two:', 'One: Two:a', 'One:ab Two:', 'One:b Two:a'],
    ['each deleting the other episode', 'One:a Two:b', 'One:ab', 'Two:abc', 'One:abc'],
  ])('merges %s', (_, base, ours, theirs, expected) => {
    expect(merge(MANIFEST, [base, ours, theirs].map(list))).toEqual({
      merged: list(expected),
      questions: [],
    });
  });

  test('asks about a level moved to two places, and an episode deleted and renamed', () => {
    const versions = ['One:ab Two:c Three:d', 'One:bca Three:d', 'One:b Dos:c Three:da'].map(list);
    expect(merge(MANIFEST, versions, 'theirs')).toEqual({
      merged: versions[2],
      questions: [['Episode “Two”', 'Deleted', 'Kept, with Name: “Dos”']],
    });
    expect(merge(MANIFEST, ['A:x B: C:', 'A: B:x C:', 'A: B: C:x'].map(list)).questions).toEqual([
      ['Level “x” › Episode', '“B”', '“C”'],
    ]);
  });

  test('never drops or doubles a level that both sides list, whatever is chosen', () => {
    const anyList = fc
      .tuple(
        fc.shuffledSubarray(['A', 'B', 'C', 'D'], { minLength: 1 }),
        fc.shuffledSubarray('abcdef'.split('')),
        fc.infiniteStream(fc.nat(11)),
      )
      .map(([names, files, picks]) => {
        const homes = files.map(() => picks.next().value % names.length);
        return list(
          names
            .map((name, index) => `${name}:${files.filter((_, at) => homes[at] === index).join('')}`)
            .join(' '),
        );
      });
    const property = fc.property(
      anyList,
      anyList,
      anyList,
      fc.constantFrom<Choices>('ours', 'theirs', 'base'),
      (base, ours, theirs, choice) => {
        const [was, mine, other, merged] = [
          base,
          ours,
          theirs,
          merge(MANIFEST, [base, ours, theirs], choice).merged,
        ].map((manifest) => entriesOf(manifest).map(({ file }) => file)) as [
          string[],
          string[],
          string[],
          string[],
        ];
        expect(new Set(merged).size).toBe(merged.length);
        if (choice === 'base') return;
        const wanted = [...mine, ...other].filter(
          (file) => (mine.includes(file) && other.includes(file)) || !was.includes(file),
        );
        expect(merged).toEqual(expect.arrayContaining(wanted));
      },
    );
    fc.assert(property, { numRuns: 100 });
  });

  test('keeps each episode’s id through renames and moves, and writes only those that need it', () => {
    const manifest = list('E:a E:b Last:c');
    const [first, second, last] = episodeIds(manifest);
    moveEpisode(manifest, { index: 1, name: 'E' }, 0);
    renameEpisode(manifest, { index: 1, name: 'E' }, 'Last');
    expect(episodeIds(manifest)).toEqual([second, first, last]);
    expect(manifest.episodes[2]).not.toHaveProperty('episode_id');
  });
});

test('tuning is asked about in the words of Game settings', () => {
  const bounce = (restitution: number) => ({ pigs: { small: { restitution } } });
  expect(merge(TUNING, [{}, bounce(0.1), bounce(0.2)]).questions).toEqual([
    ['Small pig › Bounce', '0.1', '0.2'],
  ]);
});

test('an entry that one side deletes and the other changes is a question, and is never half kept', () => {
  const bone = { like: 'ice', mass: 2 };
  const versions = [{ materials: { bone } }, {}, { materials: { bone: { ...bone, mass: 3 } } }];
  const { merged, questions } = merge(TUNING, versions, 'theirs');
  expect([merged, questions.map(([place]) => place)]).toEqual([versions[2], ['Bone']]);
});

test('changes that cannot be read together are one question', () => {
  const recipe = (keys: object) => readText(RECIPE, JSON.stringify({ steps: [], ...keys }), '').value;
  const { merged, questions } = merge(RECIPE, [{}, { near: 2500 }, { far: 2000 }].map(recipe), 'theirs');
  expect(questions).toEqual([[expect.stringContaining('The whole file'), 'Near: 2500', 'Far: 2000']]);
  expect(merged).toEqual(recipe({ far: 2000 }));
});

test('conflict markers hold all three versions whole', () => {
  const text = fc
    .array(fc.constantFrom(...'abcdefg{}'.split('')), { minLength: 1 })
    .map((lines) => `${lines.join('\n')}\n`);
  const property = fc.property(text, text, text, (base, ours, theirs) => {
    fc.pre(ours !== theirs);
    expect(splitConflict(markConflict({ base, ours, theirs }))).toMatchObject({ base, ours, theirs });
  });
  fc.assert(property);
});
