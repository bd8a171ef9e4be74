import { expect, test } from 'vitest';
import { ruleFaults } from '../../../src-shared/model/rule-faults.ts';
import type { Effect, Rule, Trigger } from '../../../src-shared/model/scene.ts';
import { block, ground, levelOf, motion, sling } from '../../support/levels.ts';
import { area, man, rule, walkTo } from '../../support/behaviours.ts';

const box = (id: string, changes: object) => block(id, [500, 500], [40, 40], 'wood', changes);
const objects = [
  ground(),
  sling(['red']),
  man(800, [walkTo(900)]),
  area('zone', [900, 900], [100, 100]),
  { type: 'group', stage_object_id: 'walls' } as const,
  box('wall', { ...motion('fixed'), parent: 'walls' }),
  box('door', motion('fixed')),
  box('lift', { ...motion('kinematic'), response: { movement_target: 'door' } }),
  box('shelf', motion('kinematic')),
  box('anvil', motion('start_still')),
  box('ghost', { roles: { motion: 'moving', collides_with: ['terrain'] } }),
];

function faultsOf(when: Trigger, effects: Effect[], ...others: Rule[]) {
  const { scene } = levelOf(objects, { rules: [rule(when, effects), ...others] });
  return ruleFaults(scene.rules[0]!, scene).map(({ message }) => message);
}

const START: Trigger = { on: 'start' };
const WIN: Effect[] = [{ do: 'win' }];
const push = (object?: string): Effect => ({ do: 'push', object, velocity: [100, 0] });

test.each<[Trigger, Effect[], string]>([
  [START, [], 'nothing to do'],
  [START, [{ do: 'release', object: 'man' }], 'a prop that starts still'],
  [START, [{ do: 'release', object: 'walls' }], 'releases something'],
  [{ on: 'enter', object: 'zone', any: 'stickman' }, [{ do: 'release' }], 'releases something'],
  [{ on: 'action_done' }, [{ do: 'release' }], 'releases something'],
  [START, [push('wall')], 'pushes something'],
  [START, [push('walls')], 'pushes something'],
  [START, [push('shelf')], 'pushes something'],
  [START, [{ do: 'push', object: 'anvil' }], 'no speed'],
  [START, [{ do: 'feel' }], 'no recipe'],
  [START, [{ do: 'win' }, { do: 'lose' }], 'twice'],
  [START, [{ do: 'remove', object: 'anvil' }, push('anvil')], 'already gone'],
  [{ on: 'destroyed', object: 'anvil' }, [push()], 'already gone'],
  [
    { on: 'enter', object: 'zone', any: 'bird' },
    [{ do: 'queue_action', action: walkTo(1) }],
    'not a stickman',
  ],
  [{ on: 'enter', object: 'zone', other: 'wall' }, WIN, 'to enter'],
  [{ on: 'enter', object: 'zone', any: 'pig' }, WIN, 'to enter'],
  [{ on: 'collision', object: 'wall', any: 'terrain' }, WIN, 'cannot happen'],
  [{ on: 'collision', object: 'ghost', any: 'bird' }, WIN, 'cannot happen'],
  [{ on: 'collision', object: 'anvil', other: 'anvil' }, WIN, 'cannot happen'],
  [{ on: 'destroyed', object: 'wall' }, WIN, 'never is'],
  [{ on: 'destroyed', any: 'bird' }, WIN, 'never is'],
  [{ on: 'action_done', action: 'jump' }, WIN, 'no stickman is given'],
])('when %j, %j can do nothing', (when, effects, words) => {
  expect(faultsOf(when, effects)).toEqual([expect.stringContaining(words)]);
});

test.each<[Trigger, Effect[], ...Rule[]]>([
  [START, [push('lift'), push('anvil'), push('man'), { do: 'feel', recipe: 'boom' }]],
  [{ on: 'collision', object: 'anvil', any: 'bird' }, [{ do: 'release' }]],
  [{ on: 'collision', object: 'wall' }, [{ do: 'remove' }]],
  [{ on: 'enter', object: 'zone', other: 'door' }, WIN],
  [{ on: 'destroyed', object: 'wall' }, WIN, rule(START, [{ do: 'remove', object: 'walls' }])],
  [
    { on: 'action_done', action: 'jump' },
    WIN,
    rule(START, [{ do: 'queue_action', object: 'man', action: { do: 'jump' } }]),
  ],
])('when %j, %j is sound', (when, effects, ...others) => {
  expect(faultsOf(when, effects, ...others)).toEqual([]);
});
