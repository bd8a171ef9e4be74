import type { Vec } from '../../src-shared/math/vec.ts';
import type { BirdKind, Level, TuningOverrides } from '../../src-shared/model/scene.ts';
import { area, land, man } from './behaviours.ts';
import { block, ground, levelOf, motion, pig, sling } from './levels.ts';

export const coin = (id: string, at: Vec) => block(id, at, [24, 24], 'metal', motion('fixed'));

export const idol = (id: string, at: Vec) => block(id, at, [30, 50], 'metal', { name: 'Idol' });

/** Three idols on pillars, with a pit behind them. With `stuck`, the last is fixed where it stands. */
export function idolsByAPit(stuck = false): Level {
  const places: Vec[] = [
    [1130, 940],
    [1300, 780],
    [1450, 600],
  ];
  return levelOf(
    [
      land([
        [0, 1000],
        [1150, 1000],
      ]),
      sling(['red', 'red', 'red', 'red']),
      { ...area('pit', [1775, 1040], [1250, 80]), name: 'Pit' },
      ...places.flatMap(([x, y], at) => [
        block(`ledge${at}`, [x, y + 35], [50, 20], 'stone', motion('fixed')),
        { ...idol(`idol${at}`, [x, y]), ...(stuck && at === 2 && motion('fixed')) },
      ]),
    ],
    { goals: [{ goal: 'deliver', objects: ['idol0', 'idol1', 'idol2'], area: 'pit' }] },
  );
}

/** Three coins on one arc that is far from a full draw, and one bird to take them with. */
export const coinsOnAnArc = (): Level =>
  levelOf([ground(), sling(['red']), coin('a', [600, 581]), coin('b', [900, 488]), coin('c', [1300, 651])], {
    goals: [{ goal: 'collect', objects: ['a', 'b', 'c'] }],
  });

/** An urn to break, and a pig that does not count. */
export const anUrn = (): Level =>
  levelOf(
    [ground(), sling(['red']), pig('bystander', [900, 980]), block('urn', [1700, 980], [40, 40], 'ice')],
    {
      goals: [{ goal: 'destroy', objects: ['urn'] }],
    },
  );

/** A stickman stands in the way of every flat shot. */
export const aHostage = (): Level =>
  levelOf([ground(), sling(['red', 'red']), man(1380, [], { name: 'Hostage' }), pig('foe', [1500, 980])], {
    goals: [{ goal: 'protect', objects: ['man'] }],
  });

export const SIEGE: TuningOverrides = {
  materials: { bone: { like: 'wood', name: 'Bone', hit_points: 2, colour: '#e8e0c8' } },
  pigs: { goblin: { like: 'medium', name: 'Goblin', points: 3000, prop: 'res://content/props/barrel.prop' } },
  birds: { mortar: { like: 'bomb', name: 'Mortar', radius: 60, blast_radius: 700, blast_damage: 40 } },
};

/** Two goblins so far apart that only the mortar's blast takes both. */
export const farApart = (bird: BirdKind): Level => ({
  ...levelOf([
    ground(),
    sling([bird]),
    pig('near', [1100, 962], 'goblin'),
    block('fence', [1500, 970], [20, 60], 'bone'),
    pig('far', [1900, 962], 'goblin'),
  ]),
  tuning: SIEGE,
});
