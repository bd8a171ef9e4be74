import { describe, expect, it } from 'vitest';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import { checkProof } from '../../../src-shared/analysis/proof.ts';
import { checkRest } from '../../../src-shared/analysis/rest.ts';
import { solve } from '../../../src-shared/analysis/solve.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { Run, withRun } from '../../../src-shared/sim/run.ts';
import { ShotPlayer } from '../../../src-shared/sim/slingshot/shot-player.ts';
import {
  block,
  ground,
  hut,
  levelOf,
  motion,
  prop,
  sling,
  withObject,
  withScene,
} from '../../support/levels.ts';
import { advance, play, shot, shotAt, simulate, start, work } from '../../support/runs.ts';
import { area, man, rule, runTo, wait, walkTo } from '../../support/behaviours.ts';

/** Something of everything, so that a clone taken at any tick has something to get wrong. */
const busy = levelOf(
  [
    ground(),
    sling(['red']),
    ...hut(),
    block('crate', [1150, 970], [60, 60], 'wood', { wobble_on_impact: true }),
    prop('bench', 'bench', [2000, 980]),
    block('weight', [1300, 500], [50, 50], 'stone', motion('start_still')),
    area('zone', [1250, 950], [40, 100]),
    man(800, [wait(1), runTo(600), { do: 'jump' }]),
    man(1050, [walkTo(1400), { do: 'say', text: 'Hello' }], { stage_object_id: 'pusher' }),
    man(2200, [{ do: 'use', object: 'bench' }], { stage_object_id: 'sitter' }),
  ],
  {
    rules: [
      rule({ on: 'enter', object: 'zone', any: 'stickman' }, [{ do: 'release', object: 'weight' }]),
      rule(
        { on: 'collision', any: 'stickman', object: 'crate' },
        [{ do: 'queue_action', object: 'man', action: wait(0.1) }],
        'every_time',
      ),
      rule({ on: 'timer', seconds: 2.5 }, [{ do: 'push', object: 'sitter', velocity: [200, -300] }]),
    ],
  },
);

describe('clones and hashes', () => {
  it('a clone taken at any moment goes on exactly as its original does', () => {
    const shots = [shotAt(busy, [800, 890])];
    const whole = simulate(busy, 6, shots);
    expect(whole.events.map(({ type }) => type)).toEqual(
      expect.arrayContaining(['ragdoll', 'got_up', 'wobble', 'rule_fired', 'released']),
    );
    let run = start(busy);
    const events = new ShotPlayer(run, shots).step();
    while (run.tick < 360) {
      if (run.tick % 7 === 0)
        run = withRun(run, (old) => Run.restore(old.blueprint, structuredClone(old.snapshot())));
      events.push(...run.step());
    }
    expect(events).toEqual(whole.events);
    expect(withRun(run, () => run.hash())).toBe(whole.hash);
  });

  it('the hash covers stickmen and rules, but not words or recipes', () => {
    const hashOf = (level: Level) => simulate(level, 0.5).hash;
    const talker = (text: string, x = 500) => levelOf([ground(), man(x, [{ do: 'say', text }])]);
    const timer = (seconds: number, kind: 'release' | 'feel') =>
      levelOf([ground()], { rules: [rule({ on: 'timer', seconds }, [{ do: kind }])] });
    expect(hashOf(talker('a'))).toBe(hashOf(talker('b')));
    expect(hashOf(talker('a'))).not.toBe(hashOf(talker('a', 501)));
    expect(hashOf(timer(0.1, 'release'))).not.toBe(hashOf(timer(9, 'release')));
    expect(hashOf(timer(0.1, 'feel'))).toBe(hashOf(levelOf([ground()])));
  });

  it('the fingerprint changes with what they do, and not with what they say or are called', () => {
    const original = fingerprintOf(busy);
    const actions = (text: string, x: number) =>
      withObject(busy, 'pusher', { actions: [walkTo(x), { do: 'say', text }] });
    expect(fingerprintOf(actions('Goodbye', 1400))).toBe(original);
    expect(
      fingerprintOf(
        withScene(busy, { rules: busy.scene.rules.map((each) => ({ ...each, name: 'Named', id: 'x' })) }),
      ),
    ).toBe(original);
    for (const changed of [
      actions('Hello', 1401),
      withObject(busy, 'man', { facing: 'left' }),
      withObject(busy, 'zone', { size: [41, 100] }),
      withObject(busy, 'bench', { use_spots: [{ pose: 'stand' }] }),
      withScene(busy, { rules: busy.scene.rules.slice(1) }),
    ])
      expect(fingerprintOf(changed)).not.toBe(original);
  });
});

describe('the gates', () => {
  it('hold stickmen and rules still when they test for rest', async () => {
    expect(await checkRest(blueprintOf(busy), work)).toEqual({ atRest: true, restless: [] });
  });

  it('a walking stickman does not hold a shot open', () => {
    const resolvedAt = (...walkers: ReturnType<typeof man>[]) =>
      play(levelOf([ground(), sling(['red', 'red']), ...hut(), ...walkers]), [shot(80, 0.3)]).events.find(
        ({ type }) => type === 'shot_resolved',
      )!.tick;
    expect(resolvedAt(man(700, [walkTo(1400), walkTo(700), walkTo(1400)]))).toBe(resolvedAt());
  });

  it(
    'the bot wins a level that only a stickman and two rules can finish, and its proof replays',
    { tags: 'slow' },
    async () => {
      const level = levelOf(
        [
          ground(),
          sling(['red']),
          block('bell', [1100, 600], [50, 50], 'metal', motion('fixed')),
          area('home', [2200, 950], [60, 100]),
          man(1300),
        ],
        {
          rules: [
            rule({ on: 'collision', object: 'bell', any: 'bird' }, [
              { do: 'queue_action', object: 'man', action: wait(8) },
              { do: 'queue_action', object: 'man', action: walkTo(2200) },
            ]),
            rule({ on: 'enter', object: 'home', other: 'man' }, [{ do: 'win' }]),
          ],
        },
      );
      const solution = await solve(level, work, 40);
      if (solution.result !== 'won') throw new Error('No win was found.');
      expect(await checkProof(withScene(level, { proof: solution.proof }), work)).toEqual({
        status: 'valid',
        hashDiffers: false,
      });
    },
  );

  it('a direct order takes the place of the one before, and marks the run', () => {
    withRun(start(levelOf([ground(), man(500, [wait(0.1)])])), (run) => {
      const order = (x: number) => run.order('man', { do: 'walk_to', x, ticks: 0, spot: null, text: '' });
      expect([run.ordered, order(900), run.ordered]).toEqual([false, true, true]);
      advance(run, 0.5);
      order(400);
      const ended = advance(run, 3).flatMap((event) =>
        event.type === 'action_done' ? [[event.source, event.reason]] : [],
      );
      expect(ended).toEqual([
        ['order', 'replaced'],
        ['order', undefined],
        [0, undefined],
      ]);
      expect(run.stickmen()[0]!.position[0]).toBe(400);
    });
  });
});
