import { describe, expect, test } from 'vitest';
import { SCENE } from '../../../src-main/documents/formats.ts';
import { readText } from '../../../src-main/documents/read.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import { checkIdle } from '../../../src-shared/analysis/idle.ts';
import { createTerrain } from '../../../src-shared/model/objects/terrain.ts';
import type { Goal, Rule, SceneObject } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { withRun } from '../../../src-shared/sim/run.ts';
import { playShots } from '../../../src-shared/sim/slingshot/shot-player.ts';
import { block, ground, levelOf, motion, pig, sling } from '../../support/levels.ts';
import { advance, play, shot, shotAt, simulate, start, work } from '../../support/runs.ts';

const MISS = shot(170, 0.3);

const area = (position: [number, number], size: [number, number]): SceneObject => ({
  type: 'area',
  stage_object_id: 'pit',
  position,
  size,
});

const group: SceneObject = { type: 'group', stage_object_id: 'idols' };

const pushAtStart = (object: string, velocity: [number, number]): Rule => ({
  when: { on: 'start' },
  then: [{ do: 'push', object, velocity }],
  repeat: 'once',
});

const man = (x: number, actions: { do: 'walk_to'; x: number }[] = []): SceneObject => ({
  type: 'stickman',
  stage_object_id: 'man',
  position: [x, 1000],
  facing: 'right',
  actions,
});

/** How the game stands after these shots. */
function after(level: ReturnType<typeof levelOf>, shots = [MISS]) {
  return withRun(start(level), (run) => {
    playShots(run, shots);
    return {
      outcome: run.outcome,
      failed: run.failedGoal,
      goals: run.goals().map(({ done, status }) => [done, status]),
    };
  });
}

describe('deliver', () => {
  const idols = (...xs: number[]) =>
    xs.map((x, at) => block(`idol${at}`, [x, 980], [40, 40], 'metal', { parent: 'idols' }));
  const deliver: Goal = { goal: 'deliver', objects: ['idols'], area: 'pit' };
  const withIdols = (xs: number[], goal = deliver, rules: Rule[] = []) =>
    levelOf([ground(), sling(['red']), area([1500, 900], [400, 200]), group, ...idols(...xs)], {
      goals: [goal],
      rules,
    });

  test('two of three idols is no win, unless two are enough', () => {
    expect(after(withIdols([1400, 1500, 2000]))).toEqual({
      outcome: 'lost',
      failed: 0,
      goals: [[2, 'open']],
    });
    expect(after(withIdols([1400, 1500, 1600])).outcome).toBe('won');
    expect(after(withIdols([1400, 1500, 2000], { ...deliver, count: 2 })).outcome).toBe('won');
  });

  test('a slip in an id, or an area that is gone, never makes it easier', () => {
    expect(after(withIdols([1400, 1500], { ...deliver, objects: ['idols', 'idol9'] })).outcome).toBe('lost');
    expect(after(withIdols([1400, 1500], { ...deliver, area: 'gone' })).outcome).toBe('lost');
  });

  test('passing through the area is not enough, and leaves the wait before the next shot alone', () => {
    const level = withIdols([1200], deliver, [pushAtStart('idol0', [900, -300])]);
    withRun(start(level), (run) => {
      const counts = advance(run, 4).flatMap((event) => (event.type === 'goal_progress' ? event.done : []));
      expect([counts, run.outcome, run.ticksInPhase]).toEqual([[1, 0], null, run.tick]);
    });
  });

  test('what falls out of the world through the area stays delivered, and elsewhere it loses', () => {
    const ledge = createTerrain('ledge', [
      [0, 1000],
      [1000, 1000],
      [1000, 1080],
      [0, 1080],
    ]);
    const over = (x: number) =>
      levelOf([ledge, sling(['red', 'red']), area([1500, 1030], [400, 100]), group, ...idols(x)], {
        goals: [deliver],
      });
    expect(simulate(over(1500), 4).outcome).toBe('won');
    expect(simulate(over(2000), 4).idsOf('lost')).toEqual(['goal#1']);
  });

  test('a level that is delivered as placed wins by itself', async () => {
    expect((await checkIdle(blueprintOf(withIdols([1500])), work)).outcome).toBe('won');
  });

  test('the last shot waits for a stickman who is still on his way', () => {
    const walking = (to: number) =>
      levelOf(
        [ground(), sling(['red']), area([2000, 900], [200, 200]), man(600, [{ do: 'walk_to', x: to }])],
        {
          goals: [{ goal: 'deliver', objects: ['man'], area: 'pit' }],
        },
      );
    expect(simulate(walking(2000), 25, [MISS]).outcome).toBe('won');
    expect(simulate(walking(1700), 25, [MISS]).outcome).toBe('lost');
  });
});

test('destroy takes the place of the pigs', () => {
  const objects = [
    ground(),
    sling(['red']),
    block('urn', [900, 980], [40, 40], 'wood', { hit_points: 0.1 }),
    pig('pig', [2200, 980]),
  ];
  const level = levelOf(objects, { goals: [{ goal: 'destroy', objects: ['urn'] }] });
  expect(after(level, [shotAt(level, [900, 975])])).toEqual({
    outcome: 'won',
    failed: null,
    goals: [[1, 'met']],
  });
  expect(fingerprintOf(level)).not.toBe(fingerprintOf(levelOf(objects)));
  expect(fingerprintOf(levelOf(objects, { goals: [] }))).toBe(fingerprintOf(levelOf(objects)));
});

describe('collect', () => {
  const coin = (y: number) => block('coin', [900, y], [8, 8], 'metal', motion('fixed'));
  const goals: Goal[] = [{ goal: 'collect', objects: ['coin'], points: 250 }];

  test('a projectile at full speed takes even a small thing, scores it, and keeps to its arc', () => {
    const level = levelOf([ground(), sling(['red']), coin(800)], { goals });
    const aimed = [shotAt(level, [900, 800])];
    expect(play(level, aimed)).toMatchObject({ outcome: 'won', score: 250 });
    const bird = (one: typeof level) => simulate(one, 0.8, aimed).body('bird#1').position;
    expect(bird(level)).toEqual(bird(levelOf([ground(), sling(['red'])])));
  });

  test('a near miss, or a wall between, takes nothing', () => {
    const level = levelOf([ground(), sling(['red']), coin(770)], { goals });
    expect(after(level, [shotAt(level, [900, 800])]).outcome).toBe('lost');
    const wall = block('wall', [885, 800], [10, 300], 'metal', motion('fixed'));
    const walled = levelOf([ground(), sling(['red']), coin(800), wall], { goals });
    expect(after(walled, [shotAt(walled, [900, 800])]).outcome).toBe('lost');
  });
});

test.each(['destroy', 'deliver', 'collect', 'protect'] as const)('a goal to %s may name a group', (goal) => {
  const objects: SceneObject[] = [
    ground(),
    sling(['red']),
    { type: 'area', stage_object_id: 'pit', position: [1500, 900], size: [200, 200] },
    { type: 'group', stage_object_id: 'all' },
    block('one', [900, 980], [40, 40], 'wood', { parent: 'all' }),
  ];
  const goals: Goal[] = [{ goal, objects: ['all'], ...(goal === 'deliver' && { area: 'pit' }) }];
  const text = canonicalText(SCENE, levelOf(objects, { goals }).scene);
  expect(readText(SCENE, text, 'level.scene').warnings).toEqual([]);
});

describe('protect', () => {
  const goals: Goal[] = [{ goal: 'protect', objects: ['friend'] }];

  test('alone, it leaves the other pigs to destroy, and harm loses at once', () => {
    const level = levelOf(
      [ground(), sling(['red', 'red']), pig('foe', [800, 980]), pig('friend', [2200, 980])],
      { goals },
    );
    expect(after(level, [shotAt(level, [800, 975])])).toMatchObject({
      outcome: 'won',
      goals: [
        [1, 'met'],
        [1, 'met'],
      ],
    });
    const swapped = levelOf(
      [ground(), sling(['red', 'red']), pig('friend', [800, 980]), pig('foe', [2200, 980])],
      { goals },
    );
    const { events } = play(swapped, [shotAt(swapped, [800, 975])]);
    const [harm, loss] = ['destroyed', 'lost'].map((type) => events.find((event) => event.type === type)!);
    expect([harm!.id, loss!.id, loss!.tick]).toEqual(['friend', 'goal#1', harm!.tick]);
  });

  test('a stickman must not be knocked down', () => {
    const level = levelOf([ground(), sling(['terence']), man(800), pig('foe', [2200, 980])], {
      goals: [{ goal: 'protect', objects: ['man'] }],
    });
    expect(after(level, [shotAt(level, [800, 910])])).toMatchObject({ outcome: 'lost', failed: 0 });
    expect(after(level)).toMatchObject({ outcome: 'lost', failed: 1 });
  });
});
