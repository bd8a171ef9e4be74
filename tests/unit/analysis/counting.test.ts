import { describe, expect, test } from 'vitest';
import { checkIdle } from '../../../src-shared/analysis/idle.ts';
import { solve } from '../../../src-shared/analysis/solve.ts';
import { highestScore } from '../../../src-shared/analysis/stars.ts';
import type { Effect, Rule, Trigger } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { add, every, group, onlyIf, reaches, rule, set } from '../../support/behaviours.ts';
import { block, ground, levelOf, motion, sling } from '../../support/levels.ts';
import { play, shotAt, work } from '../../support/runs.ts';

const bell = (id: string, x: number, y: number) => block(id, [x, y], [60, 60], 'metal', motion('fixed'));
const BELLS = group('bells', [bell('low', 900, 850), bell('high', 800, 350), bell('behind', 1700, 600)]);
const game = (...rules: Rule[]) => levelOf([ground(), sling(['red', 'red', 'red']), ...BELLS], { rules });
const idle = (...rules: Rule[]) => checkIdle(blueprintOf(game(...rules)), work);
const [WIN, LOSE]: [Effect[], Effect[]] = [[{ do: 'win' }], [{ do: 'lose' }]];
const rung = (object: string): Trigger => ({ on: 'collision', object, any: 'bird' });

describe('the idle check', () => {
  test.each([
    [1, 'won', WIN],
    [3600, 'lost', LOSE],
  ])('follows a timer of %i s that counts to 100', { tags: ['slow'] }, async (seconds, outcome, effects) => {
    const report = await idle(every(seconds, add('n')), rule(reaches('n', 100), effects));
    expect(report).toMatchObject({ outcome, seconds: 100 * seconds, rule: 1 });
  });

  test('follows a count down, to a condition that a timer tries again', async () => {
    const timeUp = onlyIf(rule({ on: 'timer', seconds: 7 }, LOSE), {
      test: 'counter',
      counter: 'left',
      value: 0,
    });
    const report = await idle(rule({ on: 'start' }, [set('left', 12)]), every(10, add('left', -1)), timeUp);
    expect(report).toMatchObject({ outcome: 'lost', seconds: 126 });
  });

  test('follows seconds that go round while minutes go up', { tags: ['slow'] }, async () => {
    const carry = rule(reaches('s', 60), [set('s', 0), add('m')], 'every_time');
    const report = await idle(every(1, add('s')), carry, rule(reaches('m', 30), WIN));
    expect(report).toMatchObject({ outcome: 'won', seconds: 1800 });
  });

  test.each<[string, Rule[]]>([
    ['only grows', [every(1, add('n')), rule(reaches('n', -1), WIN)]],
    [
      'grows by fits and starts',
      [every(2, add('n', 2)), every(3, add('n', -1)), rule(reaches('n', -5), WIN)],
    ],
    ['goes round', [every(1, add('n')), rule(reaches('n', 5), [set('n', 0)], 'every_time')]],
    ['never lets a timer fire', [onlyIf(rule({ on: 'timer' }, WIN), { test: 'counter', counter: 'n' })]],
  ])('leaves a counter that %s', async (_, rules) => {
    const { outcome, seconds } = await idle(...rules);
    expect([outcome, seconds < 100]).toEqual([null, true]);
  });
});

test(
  'a replay waits for a long count that its shot began, and not for one that wins nothing',
  { tags: ['slow'] },
  () => {
    const clock = onlyIf(every(1, add('n')), { test: 'counter', counter: 'rung' });
    const outcomeWith = (effects: Effect[]) => {
      const level = game(rule(rung('low'), [add('rung')]), clock, rule(reaches('n', 100), effects));
      return play(level, [shotAt(level, [900, 850])]).outcome;
    };
    expect([outcomeWith(WIN), outcomeWith([{ do: 'points' }])]).toEqual(['won', null]);
  },
);

test('the highest score allows for each time that a rule can give points', () => {
  const extra = (when: Trigger, repeat: Rule['repeat'], points = 100) =>
    highestScore(blueprintOf(game(rule(when, [{ do: 'points', points }], repeat)))) -
    highestScore(blueprintOf(game()));
  const destroyed: Trigger = { on: 'destroyed', object: 'bells' };
  expect([
    extra(rung('bells'), 'once'),
    extra(rung('bells'), 'every_time'),
    extra(rung('bells'), 'every_time', -100),
    extra(destroyed, 'every_time'),
    extra({ ...destroyed, all: true }, 'every_time'),
  ]).toEqual([100, Infinity, 0, 300, 100]);
});

test.each<[string, Rule[]]>([
  ['all of', [rule({ ...rung('bells'), all: true }, WIN)]],
  [
    'a counter',
    [rule(rung('bells'), [add('n'), { do: 'remove' }], 'every_time'), rule(reaches('n', 3), WIN)],
  ],
])('the bot wins a level that is won by %s', { tags: ['slow'] }, async (_, rules) => {
  const level = game(...rules);
  const solution = await solve(level, work, 200);
  expect(solution.result === 'won' && play(level, solution.proof.shots).outcome).toBe('won');
});
