import { expect, test } from 'vitest';
import { materialsIn, pigToPop } from '../../../src-renderer/player/progress/cast.ts';
import { courseOf } from '../../../src-renderer/player/progress/course.ts';
import { failureSentence, goalSentence } from '../../../src-renderer/player/screens/goal-texts.ts';
import { lessonsFor } from '../../../src-renderer/player/screens/lessons.ts';
import type { Goal, Level } from '../../../src-shared/model/scene.ts';
import { entryOf } from '../../../src-shared/model/tuning.ts';
import { withRun } from '../../../src-shared/sim/run.ts';
import { playShots } from '../../../src-shared/sim/slingshot/shot-player.ts';
import { wordsOf } from '../../../src-shared/words/words.ts';
import { rescueLevel } from '../../support/goal-game.ts';
import { withScene } from '../../support/levels.ts';
import { shot, start } from '../../support/runs.ts';

const words = wordsOf();
const withGoals = (...goals: Goal[]) => withScene(rescueLevel(), { goals });
const stopsOf = (level: Level) =>
  courseOf({ episodes: [{ name: '', levels: [{ ...level, key: '', file: '' }] }] });
const sentences = (level: Level) =>
  withRun(start(level), (run) => run.goals().map((view, index) => goalSentence(view, index, level, words)));

test('a goal is told by the names of its objects, or by its own text', () => {
  expect(sentences(rescueLevel())).toEqual([
    'Get Idol ×3 into Pit',
    'Collect Gem',
    'Destroy the pig',
    'Protect Princess',
  ]);
  expect(sentences(withGoals({ goal: 'destroy', objects: ['gem', 'idol0', 'idol1'], count: 2 }))).toEqual([
    'Destroy any 2 of Gem and Idol ×2',
  ]);
  expect(sentences(withGoals({ goal: 'protect', objects: ['princess'], text: 'Mind her!' }))).toEqual([
    'Mind her!',
    'Pop the other pigs',
  ]);
});

test('a loss is explained by what was destroyed, or by how many were lacking', () => {
  const level = rescueLevel();
  const goals = withRun(start(level), (run) => {
    playShots(run, [shot(0, 1)]);
    return run.goals();
  });
  expect([goals[3]!, goals[0]!].map((view) => failureSentence(view, level, words))).toEqual([
    'Princess was destroyed.',
    '1 more was needed.',
  ]);
});

test('the pictures show no pig that is not to be popped, and no material that is not used', () => {
  expect(pigToPop(stopsOf(rescueLevel()))).toBeUndefined();
  const guarded = stopsOf(withGoals({ goal: 'protect', objects: ['princess'] }));
  expect(pigToPop(guarded)?.object.stage_object_id).toBe('guard');
  expect(materialsIn(guarded).map(({ id }) => id)).toEqual(['metal', 'ice']);
});

test('released lessons stay learnt, and a projectile called sling or goal has one of its own', () => {
  const tuning = { birds: { sling: {}, goal: {} } };
  const lessons = (id: string) => lessonsFor(entryOf(tuning, 'birds', id), ['sling', 'goal', 'chuck'], words);
  expect(['red', 'chuck', 'blue', 'sling', 'goal'].map(lessons)).toEqual([
    [],
    [],
    ['blue'],
    ['projectile:sling'],
    ['projectile:goal'],
  ]);
});
