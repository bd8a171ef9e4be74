// A level with a goal of each kind, on groups and on single objects.
import type { Goal, Level } from '../../../src-shared/model/scene.ts';
import { area } from '../../support/behaviours.ts';
import { block, ground, levelOf, pig, sling } from '../../support/levels.ts';
import { groupOf } from './workbench.ts';

export const DELIVER: Goal = { goal: 'deliver', objects: ['idols'], area: 'pit' };
export const COLLECT: Goal = { goal: 'collect', objects: ['coin0', 'coin1', 'coin2'], count: 2, points: 50 };
export const DESTROY: Goal = { goal: 'destroy', objects: ['gate'], text: 'Break in' };
export const PROTECT: Goal = { goal: 'protect', objects: ['vase'] };

const row = (name: string, x: number) =>
  [0, 1, 2].map((at) => block(name.toLowerCase() + at, [x + at * 100, 980], [40, 40], 'wood', { name }));

export function temple(goals = [DELIVER, COLLECT, DESTROY, PROTECT]): Level {
  return levelOf(
    [
      ground(),
      sling(['red']),
      pig('pig', [2000, 980]),
      ...groupOf('idols', row('Idol', 600), { name: 'Idols' }),
      ...row('Coin', 1000),
      block('gate', [1400, 980], [40, 40], 'wood', { name: 'Gate' }),
      block('vase', [1500, 980], [40, 40], 'ice', { name: 'Vase' }),
      { ...area('pit', [1750, 900], [200, 200]), name: 'Pit' },
    ],
    goals.length > 0 ? { goals } : {},
  );
}
