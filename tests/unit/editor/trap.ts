// A level in which objects and rules refer to each other in every way that they can.
import type { Action, Group, Level, Rule } from '../../../src-shared/model/scene.ts';
import { block, ground, levelOf, motion, pig, prop, sling } from '../../support/levels.ts';
import { area, man, rule, walkTo } from '../../support/behaviours.ts';
import { groupOf } from './workbench.ts';

export const SIT: Action = { do: 'use', object: 'bench', spot: 'Seat' };

export const TRAP_IDS = ['zone', 'man', 'bench', 'weight'];

export const DROP: Rule = {
  ...rule({ on: 'enter', object: 'zone', other: 'man' }, [
    { do: 'release', object: 'weight' },
    { do: 'queue_action', object: 'man', action: walkTo(700) },
  ]),
  id: 'drop',
  name: 'Drop',
};

export const TOPPLE: Rule = {
  ...rule({ on: 'destroyed', object: 'pair' }, [{ do: 'remove', object: 'pig' }]),
  id: 'topple',
  name: 'Topple',
};

export const TIME_UP: Rule = { ...rule({ on: 'timer', seconds: 60 }, [{ do: 'lose' }]), id: 'time_up' };

export function trap(rules = [TIME_UP, TOPPLE, DROP], pair: Partial<Group> = {}): Level {
  return levelOf(
    [
      ground(),
      sling(['red']),
      pig('pig', [2000, 980]),
      ...groupOf('pair', [block('left', [1700, 980], [40, 40]), block('right', [1800, 980], [40, 40])], {
        name: 'Pair',
        ...pair,
      }),
      area('zone', [800, 900], [100, 200]),
      man(600, [walkTo(850), SIT], { name: 'Bob' }),
      prop('bench', 'bench', [950, 980]),
      block('weight', [800, 500], [40, 40], 'stone', { ...motion('start_still'), name: 'Weight' }),
    ],
    { rules },
  );
}
