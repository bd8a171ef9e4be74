import { describe, expect, it } from 'vitest';
import { diagnose } from '../../../src-shared/analysis/diagnose.ts';
import type { Effect, Rule, SceneObject } from '../../../src-shared/model/scene.ts';
import { block, ground, GROUND_Y, hut, levelOf, motion, pig, sling } from '../../support/levels.ts';
import { play, shotAt } from '../../support/runs.ts';
import { area, film, man, rule, wait, walkTo } from '../../support/behaviours.ts';

const run = (objects: SceneObject[], rules: Rule[], seconds = 4) =>
  film(levelOf([ground(), ...objects], { rules }), seconds);
const firedAt = (filmed: ReturnType<typeof film>) => filmed.all('rule_fired').map(({ tick }) => tick);
const box = (id: string, x: number, y = 980, changes = {}) => block(id, [x, y], [40, 40], 'metal', changes);
const say = (object?: string): Effect => ({
  do: 'queue_action',
  object,
  action: { do: 'say', text: 'Hi', seconds: 0.2 },
});

describe('when', () => {
  it('the run starts, or a timer fires once or every time', () => {
    expect(firedAt(run([], [rule({ on: 'start' }, [], 'every_time')]))).toEqual([1]);
    expect(firedAt(run([], [rule({ on: 'timer', seconds: 1.5 }, [])]))).toEqual([90]);
    expect(firedAt(run([], [rule({ on: 'timer', seconds: 1.5 }, [], 'every_time')]))).toEqual([90, 180]);
  });

  it('two things begin to touch, but not what touched from the start', () => {
    const touching = rule({ on: 'collision', object: 'ground', any: 'prop' }, [], 'every_time');
    expect(firedAt(run([box('resting', 500)], [touching]))).toEqual([]);
    const fall = run([box('falling', 500, 960)], [touching]);
    expect(firedAt(fall)).toEqual([fall.tickOf('hit')]);
  });

  it('a bird touches what it breaks, and not what it only flies past', () => {
    const level = levelOf(
      [
        ground(),
        sling(['red']),
        block('pane', [900, 940], [40, 120], 'cardboard'),
        block('low', [600, 945], [40, 110], 'metal', motion('fixed')),
      ],
      {
        rules: ['pane', 'low'].map((object) =>
          rule({ on: 'collision', object, any: 'bird' }, [], 'every_time'),
        ),
      },
    );
    const { idsOf } = play(level, [shotAt(level, [900, 900])]);
    expect(idsOf('destroyed')).toContain('pane');
    expect(idsOf('rule_fired')).toEqual(['rule#1']);
  });

  it("a stickman's limbs are one contact, and a ragdoll's are none", () => {
    const wall = block('wall', [700, 900], [60, 200], 'metal', motion('fixed'));
    const bump = [rule({ on: 'collision', object: 'wall', other: 'man' }, [], 'every_time')];
    expect(firedAt(run([wall, man(500, [walkTo(900), walkTo(900)])], bump))).toHaveLength(1);
    const thrown = run(
      [wall, man(500)],
      [rule({ on: 'start' }, [{ do: 'push', object: 'man', velocity: [700, -200] }]), ...bump],
      2,
    );
    expect(thrown.all('hit').some(({ id, other }) => [id, other].includes('wall'))).toBe(true);
    expect(firedAt(thrown)).toEqual([1]);
  });

  it('something enters an area, each time, but not by starting in it', () => {
    const entering = rule({ on: 'enter', object: 'zone', any: 'stickman' }, [], 'every_time');
    const objects = [
      area('zone', [500, 980], [100, 40]),
      box('box', 500, 700, { roles: { motion: 'moving', collides_with: ['terrain'] } }),
    ];
    const filmed = run([...objects, man(500, [walkTo(700), walkTo(300), walkTo(500)])], [entering], 7);
    expect(firedAt(filmed).map((tick) => Math.round(filmed.frames[tick]!.position[0] / 10) * 10)).toEqual([
      550, 450,
    ]);
    expect(firedAt(run(objects, [rule({ on: 'enter', object: 'zone' }, [])]))).toHaveLength(1);
  });

  it('an action finishes, but not when it fails', () => {
    const arrival = [rule({ on: 'action_done', object: 'man', action: 'walk_to' }, [], 'every_time')];
    const filmed = run(
      [box('wall', 700, 980, motion('fixed')), man(500, [wait(0.1), walkTo(550), walkTo(900)])],
      arrival,
    );
    expect(filmed.all('action_done')).toHaveLength(3);
    expect(firedAt(filmed)).toEqual([filmed.all('action_done')[1]!.tick]);
  });

  it('any member of a group is destroyed', () => {
    const group: SceneObject = { type: 'group', stage_object_id: 'pair' };
    const boxes = [
      box('a', -100, 500, { parent: 'pair' }),
      box('b', -100, 0, { parent: 'pair' }),
      box('c', -100, 200),
    ];
    expect(
      firedAt(run([group, ...boxes], [rule({ on: 'destroyed', object: 'pair' }, [], 'every_time')])),
    ).toHaveLength(2);
  });
});

describe('then', () => {
  it('queues an action at the front, and the interrupted one goes on; or at the back', () => {
    const sources = (effect: Effect) =>
      run([man(500, [walkTo(700), wait(0.1)])], [rule({ on: 'timer', seconds: 0.5 }, [effect])])
        .all('action_done')
        .map(({ source }) => source);
    expect(sources(say('man'))).toEqual(['rule', 0, 1]);
    expect(sources({ ...say('man'), place: 'back' })).toEqual([0, 1, 'rule']);
  });

  it('acts on whatever set the rule off, when it names nothing', () => {
    const objects = [
      area('zone', [600, 950], [20, 100]),
      man(500, [walkTo(700)]),
      man(900, [], { stage_object_id: 'idler' }),
    ];
    const said = run(objects, [rule({ on: 'enter', object: 'zone' }, [say()])])
      .all('action_done')
      .filter(({ action }) => action === 'say');
    expect(said.map(({ id }) => id)).toEqual(['man']);
  });

  it('releases, pushes and removes', () => {
    const objects = [
      box('held', 500, 500, motion('start_still')),
      box('pushed', 900),
      box('removed', 1500),
      man(200),
    ];
    const effects: Effect[] = [
      { do: 'release', object: 'held' },
      { do: 'push', object: 'pushed', velocity: [500, -300] },
      { do: 'remove', object: 'removed' },
      { do: 'remove', object: 'man' },
      { do: 'feel', object: 'held', recipe: 'blast' },
    ];
    const { body, bodies, last, all } = run(objects, [rule({ on: 'timer', seconds: 1 }, effects)]);
    expect(bodies[59]!.find(({ spec }) => spec.id === 'held')!.position[1]).toBe(500);
    expect(body('held').position[1]).toBeCloseTo(GROUND_Y - 20, 0);
    expect(body('pushed').position[0]).toBeGreaterThan(1100);
    expect([body('removed').gone, last.mode]).toEqual(['rule', 'gone']);
    expect(all('feel')).toEqual([{ type: 'feel', tick: 60, id: 'held', recipe: 'blast' }]);
  });

  it('wins or loses, with or without a slingshot, and the first outcome stands', () => {
    const ending = [
      rule({ on: 'timer', seconds: 1 }, [{ do: 'win' }]),
      rule({ on: 'timer', seconds: 2 }, [{ do: 'lose' }]),
    ];
    expect(run([], ending).outcome).toBe('won');
    const level = levelOf([ground(), sling(['red', 'red']), ...hut(), pig('other', [2200, 980])], {
      rules: [rule({ on: 'collision', any: 'bird', object: 'post_a' }, [{ do: 'lose' }])],
    });
    expect(play(level, [shotAt(level, [1540, 940])]).outcome).toBe('lost');
  });
});

describe('rules that set each other off', () => {
  it('spread a long chain over several ticks, and lose no link', () => {
    const ids = Array.from({ length: 40 }, (_, link) => `link${link}`);
    const chain = ids.map((id, link) =>
      rule(
        link === 0 ? { on: 'start' } : { on: 'destroyed', object: ids[link - 1] },
        [{ do: 'remove', object: id }],
        'every_time',
      ),
    );
    const ticks = firedAt(
      run(
        ids.map((id, link) => box(id, 100 + 50 * link)),
        chain,
        1,
      ),
    );
    expect(ticks).toHaveLength(40);
    expect(new Set(ticks).size).toBe(5);
  });

  it('cannot hang the run or fill the memory by feeding themselves', () => {
    const instant: Effect = { do: 'queue_action', object: 'man', action: wait(0) };
    const filmed = run(
      [man(500, [wait(0)])],
      [rule({ on: 'action_done' }, [instant, instant, instant], 'every_time')],
      3,
    );
    expect(filmed.frames).toHaveLength(181);
    expect(filmed.events.filter(({ tick }) => tick === 180).length).toBeLessThan(60);
    expect(filmed.all('action_done').some(({ reason }) => reason === 'queue_full')).toBe(true);
  });
});

it('a rule whose object is gone is flagged, and does nothing', () => {
  const rules = [
    { ...rule({ on: 'collision', object: 'deleted' }, [{ do: 'win' }]), name: 'Finish' },
    rule({ on: 'start' }, [
      { do: 'remove', object: 'deleted' },
      { do: 'release', object: 'box' },
    ]),
  ];
  const level = levelOf([ground(), box('box', 500, 900)], { rules });
  expect(film(level, 1).outcome).toBeNull();
  expect(diagnose(level).map(({ message }) => message)).toEqual([
    'Finish uses an object that is not in the level.',
    'Rule 2 uses an object that is not in the level.',
    'Rule 2 needs a prop that starts still, which “Box” is not.',
  ]);
});
