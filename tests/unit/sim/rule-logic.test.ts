import { describe, expect, test } from 'vitest';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import { withCounterRenamed } from '../../../src-shared/model/counters.ts';
import type { Condition, Effect, Rule, SceneObject, Trigger } from '../../../src-shared/model/scene.ts';
import { Run, withRun } from '../../../src-shared/sim/run.ts';
import {
  add,
  area,
  every,
  film,
  group,
  man,
  onlyIf,
  reaches,
  rule,
  set,
  wait,
} from '../../support/behaviours.ts';
import { hang } from '../../support/contraptions.ts';
import { block, ground, levelOf, motion, pig, sling } from '../../support/levels.ts';
import { advance, start } from '../../support/runs.ts';

const level = (objects: SceneObject[], ...rules: Rule[]) => levelOf(objects, { rules });
const run = (objects: SceneObject[], rules: Rule[], seconds = 1) => film(level(objects, ...rules), seconds);
/** The ticks at which the first rule fires. */
const firings = (objects: SceneObject[], rules: Rule[], seconds = 1) =>
  run(objects, rules, seconds)
    .all('rule_fired')
    .flatMap((event) => (event.rule === 0 ? event.tick : []));
const at = (tick: number, ...effects: Effect[]) => rule({ on: 'timer', seconds: tick / 60 }, effects);
const remove = (object?: string): Effect => ({ do: 'remove', object });
const release = (object: string): Effect => ({ do: 'release', object });
const START: Trigger = { on: 'start' };

/** Three idols that hang just above the ground until a rule lets them go. */
const IDOLS = group(
  'idols',
  ['a', 'b', 'c'].map((id, place) =>
    block(id, [1000 + 100 * place, 960], [40, 40], 'metal', motion('start_still')),
  ),
);
const PIT = area('pit', [1100, 1040], [400, 100]);
const ALL_IN: Trigger = { on: 'enter', object: 'pit', other: 'idols', all: true };

describe('all of', () => {
  test('two of three idols in the pit do not win, and the third does', () => {
    const rules = [rule(ALL_IN, [{ do: 'win' }]), at(1, release('a'), release('b')), at(40, release('c'))];
    expect(run([ground(), PIT, ...IDOLS], rules, 0.6).outcome).toBeNull();
    expect(run([ground(), PIT, ...IDOLS], rules).outcome).toBe('won');
  });

  test('they must be in the area together, and it re-arms when one leaves', () => {
    const hop: Effect = { do: 'push', object: 'a', velocity: [0, -300] };
    const rules = [
      rule(ALL_IN, [], 'every_time'),
      at(1, release('a'), release('b')),
      at(30, hop, release('c')),
    ];
    const ticks = firings([ground(), PIT, ...IDOLS], [...rules, at(100, hop)], 2.4);
    expect(ticks).toEqual([expect.closeTo(58, -1), expect.closeTo(128, -1)]);
  });

  test('what falls out of the world through a pit stays in it, and what is removed there does not', () => {
    const rules = [rule(ALL_IN, []), at(1, release('a'), release('b')), at(70, release('c'))];
    const filmed = run([PIT, ...IDOLS], rules, 1.5);
    expect(filmed.all('destroyed').map(({ id }) => id)).toEqual(['a', 'b']);
    expect(filmed.all('rule_fired').at(-1)!.rule).toBe(0);
    expect(firings([ground(), PIT, ...IDOLS], [...rules, at(50, remove('a'))], 1.5)).toEqual([]);
  });

  test.each<Partial<Trigger>>([{ object: 'idols' }, { any: 'prop' }])('all of %j are destroyed', (whom) => {
    const watcher = rule({ on: 'destroyed', ...whom, all: true }, [], 'every_time');
    expect(firings(IDOLS, [watcher, at(2, remove('a')), at(4, remove('b'), remove('c'))], 0.1)).toEqual([4]);
  });

  test.each<Partial<Trigger>>([
    { object: 'idols', any: 'terrain' },
    { object: 'ground', other: 'idols' },
  ])('each has touched, in %j, and must touch again for the next time', (sides) => {
    const hop = (object: string): Effect => ({ do: 'push', object, velocity: [0, -150] });
    const rules = [
      rule({ on: 'collision', ...sides, all: true }, [], 'every_time'),
      at(1, release('a'), release('b')),
      at(20, hop('a')),
      at(40, release('c')),
      at(70, hop('a'), hop('b')),
      at(100, hop('c')),
    ];
    expect(firings([ground(), ...IDOLS], rules, 2.2)).toEqual([
      expect.closeTo(52, -1),
      expect.closeTo(116, -1),
    ]);
  });

  test('all joints break, and each stickman finishes', () => {
    const weight = block('weight', [500, 500], [40, 40]);
    const ropes = [weight, hang('left', weight, [480, 300]), hang('right', weight, [520, 300])];
    const cuts = [at(2, { do: 'cut', object: 'left' }), at(5, { do: 'cut', object: 'right' })];
    expect(firings(ropes, [rule({ on: 'joint_broken', all: true }, []), ...cuts], 0.1)).toEqual([5]);
    const men = [man(300, [wait(0.05), wait(0.05)]), man(600, [wait(0.3)], { stage_object_id: 'slow' })];
    expect(firings([ground(), ...men], [rule({ on: 'action_done', all: true }, [])], 0.5)).toEqual([
      expect.closeTo(19, -0.5),
    ]);
  });

  test('an effect that names nothing acts on all of them', () => {
    const filmed = run([ground(), PIT, ...IDOLS], [rule(ALL_IN, [remove()]), at(1, release('idols'))], 0.3);
    expect(filmed.all('destroyed').map(({ id }) => id)).toEqual(['a', 'b', 'c']);
  });

  test.each<Partial<Trigger>>([{}, { object: 'lost' }, { any: 'pig' }])(
    'all of nobody, as in %j, never fires',
    (whom) => {
      expect(
        firings(IDOLS, [rule({ on: 'destroyed', ...whom, all: true }, []), at(1, remove('idols'))], 0.1),
      ).toEqual([]);
    },
  );
});

describe('counters', () => {
  test('a trigger fires when its comparison becomes true, and not while it stays so', () => {
    const steps = [
      at(1, add('n', 2)),
      at(2, add('n', 2)),
      at(3, add('n')),
      at(4, set('n', 0)),
      at(5, set('n', 3)),
    ];
    const ticksOf = (when: Trigger) => firings([], [rule(when, [], 'every_time'), ...steps], 0.1);
    expect(ticksOf(reaches('n', 3))).toEqual([2, 5]);
    expect(ticksOf(reaches('n', 0))).toEqual([4]);
    expect(ticksOf({ ...reaches('n', 3), is: 'exactly' })).toEqual([5]);
    expect(ticksOf({ ...reaches('n', 0), is: 'not' })).toEqual([1, 5]);
    expect(ticksOf(reaches('other', 0))).toEqual([]);
  });

  test('a rule that resets a counter misses nothing that is counted in the same tick', () => {
    const six = 'abcdef'
      .split('')
      .map((id, place) => block(id, [100 * place, 500], [40, 40], 'metal', motion('fixed')));
    const rules = [
      rule(reaches('__proto__', 3), [set('__proto__', 0)], 'every_time'),
      rule({ on: 'destroyed' }, [add('__proto__')], 'every_time'),
      at(1, remove('six')),
    ];
    expect(firings(group('six', six), rules, 0.05)).toEqual([1, 1]);
  });

  test('rules that feed each other do a bounded amount in each tick, and go on from a snapshot', () => {
    const feeder = rule(
      reaches('n', 1),
      [set('n', 0), add('n'), set('n', 0), add('n'), add('laps')],
      'every_time',
    );
    const looping = level([], feeder, feeder, feeder, rule(START, [add('n')]));
    withRun(start(looping), (original) => {
      const perTick = Array.from({ length: 20 }, () => original.step().length);
      expect(perTick[19]).toBe(perTick[1]);
      const before = original.hash();
      withRun(Run.restore(original.blueprint, structuredClone(original.snapshot())), (copy) => {
        expect(advance(copy, 0.1)).toEqual(advance(original, 0.1));
        expect([copy.hash(), copy.hash() === before]).toEqual([original.hash(), false]);
      });
    });
  });
});

describe('conditions', () => {
  const weight = block('weight', [500, 500], [40, 40]);
  const objects = [
    ground(),
    sling(['red', 'red']),
    pig('pig', [2000, 980]),
    PIT,
    ...IDOLS,
    weight,
    hang('rope', weight, [500, 300]),
  ];
  const setUp = at(1, add('n', 2), remove('a'), release('b'), { do: 'cut', object: 'rope' });

  test('each kind is tested when the trigger fires', () => {
    const cases: [Condition, boolean][] = [
      [{ test: 'counter', counter: 'n', value: 2 }, true],
      [{ test: 'counter', counter: 'n', is: 'at_most', value: 1 }, false],
      [{ test: 'counter', counter: 'unchanged', is: 'exactly', value: 0 }, true],
      [{ test: 'present', object: 'idols' }, false],
      [{ test: 'present', object: 'idols', match: 'any' }, true],
      [{ test: 'gone', object: 'a' }, true],
      [{ test: 'gone', object: 'idols', match: 'none' }, false],
      [{ test: 'gone', object: 'never there' }, false],
      [{ test: 'inside', object: 'b', area: 'pit' }, true],
      [{ test: 'inside', object: 'idols', area: 'pit' }, false],
      [{ test: 'inside', object: 'c', area: 'pit', match: 'none' }, true],
      [{ test: 'inside', object: 'c', area: 'never there', match: 'none' }, false],
      [{ test: 'broken', object: 'rope' }, true],
      [{ test: 'shots_left', is: 'exactly', value: 2 }, true],
      [{ test: 'shots_left', value: 0 }, false],
      [{ test: 'goal', goal: 'destroy', status: 'open' }, true],
      [{ test: 'goal', goal: 'collect', status: 'open' }, false],
    ];
    const fired = run(objects, [...cases.map(([condition]) => onlyIf(at(20), condition)), setUp], 0.4)
      .all('rule_fired')
      .map((event) => event.rule);
    expect(cases.map(([condition], index) => [condition, fired.includes(index)])).toEqual(cases);
  });

  test('all must hold, and a rule that fires once stays armed until they do', () => {
    const guarded = onlyIf(at(5), { test: 'gone', object: 'a' }, { test: 'gone', object: 'b' });
    expect(firings(IDOLS, [guarded, at(2, remove('a')), at(12, remove('b'))], 0.5)).toEqual([15]);
  });
});

describe('points and messages', () => {
  const points = (amount: number): Effect => ({ do: 'points', points: amount });

  test('the score stops at 0 and at the outcome, and points are shown where they came from', () => {
    const filmed = run(
      IDOLS,
      [
        at(1, points(300), points(-500), points(-1)),
        at(2, remove('b')),
        rule({ on: 'destroyed' }, [add('n')]),
        rule(reaches('n', 1), [points(70), { do: 'win' }, points(9)]),
      ],
      0.1,
    );
    expect(filmed.all('points').map((event) => [event.points, event.point])).toEqual([
      [300, null],
      [-300, null],
      [70, [expect.closeTo(1100), expect.closeTo(960)]],
    ]);
  });

  test('a message has its counters filled in, and nothing else', () => {
    const said: Effect = { do: 'message', text: '{a b.c}/{constructor} $& {nobody} {' };
    const filmed = run([], [at(1, add('a b.c', -4), add('constructor'), said)], 0.05);
    expect(filmed.all('message')).toMatchObject([{ text: '-4/1 $& {nobody} {', seconds: 3 }]);
  });

  test('messages and the names of counters are no part of the hash or the fingerprint, and all else is', () => {
    const identify = (...rules: Rule[]) => [
      fingerprintOf(level(IDOLS, ...rules)),
      run(IDOLS, rules, 0.1).hash,
    ];
    const say: Effect = { do: 'message', text: '{n}' };
    const [counting, waiting] = [every(1 / 60, add('n')), rule(reaches('n', 2), [points(5)])];
    const plain = identify(counting, waiting);
    expect(identify(rule(reaches('n', 1), [say]), { ...counting, then: [say, add('n')] }, waiting)).toEqual(
      plain,
    );
    expect(identify(...[counting, waiting].map((one) => withCounterRenamed(one, 'n', 'm')))).toEqual(plain);
    const destroyed: Trigger = { on: 'destroyed', object: 'idols' };
    const others = [
      [every(1 / 60, add('n', 2)), waiting],
      [counting, rule(reaches('n', 3), [points(5)])],
      [counting, rule(reaches('n', 2), [points(6)])],
      [counting, onlyIf(waiting, { test: 'present', object: 'a' })],
      [counting, onlyIf(waiting, { test: 'present', object: 'b' })],
      [counting, { ...waiting, when: destroyed }],
      [counting, { ...waiting, when: { ...destroyed, all: true } }],
    ].map((rules) => fingerprintOf(level(IDOLS, ...rules)));
    expect(new Set([plain[0], ...others]).size).toBe(8);
  });
});
