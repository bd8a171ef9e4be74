import { describe, expect, test } from 'vitest';
import { withTextTable, WORDS_REFERENCE } from '../../../build/words-reference.ts';
import { WORDS } from '../../../src-main/documents/formats.ts';
import { mergeFile } from '../../../src-main/documents/merge.ts';
import { readText } from '../../../src-main/documents/read.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import type { TuningOverrides, WordsFile } from '../../../src-shared/model/scene.ts';
import { entriesIn, entryOf } from '../../../src-shared/model/tuning.ts';
import { withForm } from '../../../src-shared/words/edits.ts';
import { TEXT_KEYS } from '../../../src-shared/words/keys.ts';
import { lessonText, tapText } from '../../../src-shared/words/projectile-texts.ts';
import { TEXTS } from '../../../src-shared/words/texts.ts';
import { wordsOf } from '../../../src-shared/words/words.ts';
import { textOf } from '../../support/files.ts';

const read = (file: object) => readText(WORDS, JSON.stringify(file, null, 1), 'words.json');

const SIEGE: TuningOverrides = {
  pigs: { goblin: { like: 'medium' } },
  birds: { grape: { like: 'blue', splits: 5 }, matilda: { name: 'Bomber' }, boulder: { like: 'terence' } },
};

describe('the built-in texts', () => {
  test('tell the classic game of pigs and birds', () => {
    const words = wordsOf();
    expect(words.say('coach.win')).toBe('Pop every pig to win.');
    expect(words.say('hud.projectiles_left', { count: 2 })).toBe('Birds left: 2');
    expect([1, 1200].map((count) => words.say('lost.standing', { count }))).toEqual([
      '1 pig is still standing.',
      '1,200 pigs are still standing.',
    ]);
    expect(entriesIn({}, 'birds').map((bird) => lessonText(words, bird))).toEqual([
      'No tricks. Aim for what holds things up.',
      'Tap in flight to dash straight ahead.',
      'Tap in flight to split in three.',
      'Tap to explode, even after landing.',
      'Tap in flight to drop an exploding egg.',
      'Heavy enough to plough through walls.',
      'Tap in flight to turn round and come back.',
      'Tap to inflate, even after landing.',
    ]);
  });

  test('never tell a project with its own cast of them, and take its nouns', () => {
    const { say } = wordsOf({}, SIEGE);
    expect(TEXT_KEYS.map((key) => say(key, { count: 2 })).join(' ')).not.toMatch(/\b(pig|bird)/i);
    const named = wordsOf({ words: { target: { one: 'wolf', other: 'wolves' } } }, SIEGE);
    expect(named.say('hud.targets_left', { count: 3 })).toBe('Wolves left: 3');
  });

  test('are each in the reference', () => {
    const page = textOf(WORDS_REFERENCE);
    expect(page, 'Run npm run types').toBe(withTextTable(page));
  });
});

test('a lesson follows the ability and its numbers, unless the project has its own', () => {
  const lessons = (file: WordsFile) =>
    ['grape', 'matilda', 'boulder', 'blue'].map((id) =>
      lessonText(wordsOf(file, SIEGE), entryOf(SIEGE, 'birds', id)),
    );
  expect(lessons({}).slice(0, 3)).toEqual([
    'Tap in flight to split in 5.',
    TEXTS['ability.drop'],
    TEXTS['ability.heavy'],
  ]);
  const words = { 'ability.split': 'Makes {count}', 'ability.none': 'Plain', 'lesson.matilda': '{name}!' };
  expect(lessons({ words })).toEqual(['Makes 5', 'Bomber!', 'Plain', 'Makes 3']);
  expect(tapText(wordsOf({ words: { 'tap.grape': 'Burst' } }), entryOf(SIEGE, 'birds', 'grape'))).toBe(
    'Burst',
  );
});

test('the language chooses plural forms, numbers, lists and the direction', () => {
  const levels = { one: '{count} poziom', few: '{count} poziomy', many: '{count} poziomów' };
  const polish = wordsOf({ language: 'PL', words: { 'title.levels': levels } });
  expect([1, 22, 5].map((count) => polish.say('title.levels', { count }))).toEqual([
    '1 poziom',
    '22 poziomy',
    '5 poziomów',
  ]);
  expect([polish.language, polish.direction, polish.list(['a', 'b'])]).toEqual(['pl', 'ltr', 'a i b']);
  expect(wordsOf({ language: 'de' }).say('hud.best', { score: 28_800 })).toBe('Best 28.800');
  expect(['ar', 'he', 'fa', 'az-Arab'].map((language) => wordsOf({ language }).direction)).toEqual(
    Array(4).fill('rtl'),
  );
  // French has a form for millions, which nobody should have to give.
  const french = wordsOf({ language: 'fr', words: { 'title.levels': { one: 'un', other: 'des' } } });
  expect(french.say('title.levels', { count: 1e6 })).toBe('des');
});

test('a value is never read as a placeholder', () => {
  expect(wordsOf().say('coach.meet', { name: '{target} $&' })).toBe('Meet {target} $&.');
});

test.each<[WordsFile, string, string]>([
  [{ words: { 'title.level': 'x' } }, 'words["title.level"]', 'Did you mean "title.levels"?'],
  [{ words: { constructor: 'x' } }, 'words.constructor', 'has no text "constructor"'],
  [{ words: { 'title.levels': '{cont} x' } }, 'words["title.levels"]', 'Did you mean "count"?'],
  [{ words: { 'title.levels': '{constructor}' } }, 'words["title.levels"]', 'It may use {count} and'],
  [{ words: { 'title.levels': ' ' } }, 'words["title.levels"]', 'is empty'],
  [{ words: { 'title.levels': { one: 'x' } } }, 'words["title.levels"]', '"other", for 0, 2, 3…, is missing'],
  [{ words: { 'title.levels': { one: 'x', other: '' } } }, 'words["title.levels"].other', 'is empty'],
  [{ words: { 'title.play': { other: 'x' } } }, 'words["title.play"]', 'no plural forms'],
  [{ words: { target: 'wolf' } }, 'words.target', 'both one and many'],
  [{ language: 'en_GB' }, 'language', 'Expected a language tag'],
  [{ language: 'german' }, 'language', 'Expected a language tag'],
])('%j is located and kept, and the built-in text shows', (file, path, message) => {
  const { value, warnings } = read(file);
  expect(warnings).toEqual([
    expect.objectContaining({ path, line: expect.any(Number), message: expect.stringContaining(message) }),
  ]);
  expect(JSON.parse(canonicalText(WORDS, value))).toEqual(file);
  const { say } = wordsOf(value);
  expect([say('title.play'), say('title.levels', { count: 2 })]).toEqual(['Play', '2 levels']);
});

test('a translation is told what it still lacks, and a game in English is not', () => {
  const { 'title.play': _play, 'goal.tally': _tally, 'ability.egg': _egg, ...words } = TEXTS;
  expect(read({ language: 'de', words }).warnings.map(({ message }) => message)).toEqual([
    'Not translated yet, and shown in English (Nouns): target, projectile.',
    'Not translated yet, and shown in English (Title screen): title.play.',
  ]);
  expect(read({ language: 'en-GB', words }).warnings).toEqual([]);
});

test('editing one form of a single text keeps it for the others', () => {
  expect(withForm('x', ['one', 'other'], 'one', 'y')).toEqual({ one: 'y', other: 'x' });
  expect(withForm({ one: 'y' }, ['one', 'other'], 'one', '')).toBeNull();
});

test('two translators merge word by word, even into a file that both have made', () => {
  const ours: WordsFile = { language: 'de', words: { 'title.play': 'Los', target: { one: 'Wolf' } } };
  const theirs: WordsFile = { words: { 'menu.back': 'Zurück', target: { one: 'Wolf' } } };
  expect(mergeFile(WORDS, { base: undefined, ours, theirs }, {})).toEqual({
    merged: { language: 'de', words: { ...ours.words, ...theirs.words } },
    conflicts: [],
  });
  const clash = { words: { 'title.play': 'Spielen' } };
  expect(mergeFile(WORDS, { base: undefined, ours, theirs: clash }, {}).conflicts).toHaveLength(1);
});
