import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pigToPop } from '../../../src-renderer/player/progress/cast.ts';
import type { GameLevel } from '../../../src-shared/game-pack.ts';
import { courseOf, coverOf, openStops } from '../../../src-renderer/player/progress/course.ts';
import {
  MOST_RESULTS,
  NO_PROGRESS,
  progressFromText,
  progressToText,
  recordOf,
  withLessons,
  withResult,
  type Progress,
} from '../../../src-renderer/player/progress/progress.ts';
import { Saves } from '../../../src-renderer/player/progress/saves.ts';
import { ground, levelOf, pig, sling } from '../../support/levels.ts';

const played = (progress: Progress, level: string, stars: number, score = 1000) =>
  withResult(progress, { level, stars, score, time: 1 });
const won = (...levels: string[]) =>
  levels.reduce((progress, level) => played(progress, level, 1), NO_PROGRESS);

/** A key that begins with "scene" has no way to win, and one that begins with "unproved" has no proof. */
function courseAmong(episodes: string[][]) {
  const proof = { by: 'bot' as const, shots: [], score: 0, hash: '', fingerprint: '' };
  const levelFor = (key: string): GameLevel => ({
    key,
    file: key,
    ...levelOf(
      key.startsWith('scene') ? [ground()] : [sling(['red']), pig('pig', [900, 900])],
      key.startsWith('unproved') ? {} : { proof },
    ),
  });
  return courseOf({ episodes: episodes.map((keys) => ({ name: '', levels: keys.map(levelFor) })) });
}

const openAmong = (episodes: string[][], progress: Progress) =>
  [...openStops(courseAmong(episodes), progress)].map(({ level }) => level.key);

test('an episode is shown by a game if it has one, and its pigs by a size that is in it', () => {
  const [mixed, scenes] = [courseAmong([['a', 'scene', 'b']]), courseAmong([['scene']])];
  expect([mixed, scenes].map((stops) => coverOf(stops).level.key)).toEqual(['b', 'scene']);
  expect([mixed, scenes].map((stops) => pigToPop(stops)?.object.size)).toEqual(['small', undefined]);
});

test('a win opens the next level, across episodes too, and a loss does not', () => {
  const pack = [
    ['a', 'b'],
    ['c', 'd'],
  ];
  expect(openAmong(pack, played(NO_PROGRESS, 'a', 0))).toEqual(['a']);
  expect(openAmong(pack, won('a', 'b'))).toEqual(['a', 'b', 'c']);
});

test('a scene, or a level that may be impossible, holds nothing back, and opens nothing early', () => {
  const pack = [['scene 1', 'a', 'scene 2', 'unproved', 'b', 'c']];
  expect(openAmong(pack, NO_PROGRESS)).toEqual(['scene 1', 'a']);
  expect(openAmong(pack, won('a'))).toEqual(['scene 1', 'a', 'scene 2', 'unproved', 'b']);
});

test('a level that was played stays open when others are put before it', () => {
  expect(openAmong([['new', 'a', 'newer', 'b', 'c']], played(won('a'), 'b', 0))).toEqual([
    'new',
    'a',
    'newer',
    'b',
  ]);
});

test('a worse game lowers nothing, a loss sets no best, and the history is bounded', () => {
  let progress = played(played(NO_PROGRESS, 'a', 3, 900), 'a', 1, 500);
  for (let loss = 0; loss < MOST_RESULTS; loss++) progress = played(progress, 'a', 0, 5000);
  expect(recordOf(progress, 'a')).toEqual({ best: 900, stars: 3, tries: MOST_RESULTS + 2 });
  expect(progress.history).toHaveLength(MOST_RESULTS);
});

test('progress reads back whatever its keys, and a damaged entry loses only itself', () => {
  const progress = withLessons(won('__proto__', 'constructor', '</script>'), ['sling']);
  expect(progressFromText(progressToText(progress))).toEqual(progress);
  const damaged = progressFromText(progressToText(progress).replace('"stars":1', '"stars":99'));
  expect([...damaged.levels.keys()]).toEqual(['constructor', '</script>']);
});

test('any saved text gives progress that can be shown and played on', () => {
  const field = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.nat(3), fc.double());
  const entry = fc.record({
    level: fc.constant('a'),
    best: field,
    stars: field,
    tries: field,
    score: field,
    time: field,
  });
  const list = fc.oneof(field, fc.array(fc.oneof(entry, field)));
  const shaped = fc
    .record({ levels: list, history: list, learnt: list })
    .map((saved) => JSON.stringify(saved));
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json(), shaped), (text) => {
      const progress = played(progressFromText(text), 'a', 1);
      expect(recordOf(progress, 'a').stars).toBeOneOf([1, 2, 3]);
      expect(recordOf(progress, 'a').best).toBeGreaterThanOrEqual(1000);
      for (const { time } of progress.history) expect(new Date(time).getTime()).not.toBeNaN();
    }),
  );
});

function shelfOf(items = new Map<string, string>()) {
  return {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
  };
}

test("two tabs keep each other's wins, and another pack or the editor sees none of them", () => {
  const shelf = shelfOf();
  const open = (realm = 'game', pack = 'pack') => new Saves(realm, pack, () => shelf);
  const tabs = [open(), open()];
  tabs.forEach((tab, index) => tab.update((progress) => played(progress, `level ${index}`, 2)));
  expect(
    [open(), open('game', 'other'), open('editor')].map((saves) => saves.current().progress.levels.size),
  ).toEqual([2, 0, 0]);
});

test('with the storage full, wins last for the page and it says so', () => {
  const full = {
    ...shelfOf(),
    setItem: () => {
      throw new Error('QuotaExceededError');
    },
  };
  const saves = new Saves('game', 'pack', () => full);
  for (const level of ['a', 'b']) saves.update((progress) => played(progress, level, 1));
  saves.toggleMute();
  expect(saves.current()).toEqual({
    progress: won('a', 'b'),
    muted: true,
    volume: { effects: 1, music: 1 },
    lasting: false,
  });
});
