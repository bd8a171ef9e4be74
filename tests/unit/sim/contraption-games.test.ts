import { describe, expect, test } from 'vitest';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import { checkIdle } from '../../../src-shared/analysis/idle.ts';
import { checkRest } from '../../../src-shared/analysis/rest.ts';
import { applyMoves, settle } from '../../../src-shared/analysis/settle.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { toSeconds } from '../../../src-shared/sim/constants.ts';
import { withRun } from '../../../src-shared/sim/run.ts';
import { land, man, rule, walkTo } from '../../support/behaviours.ts';
import { ball, bodyIn, chain, hang, join, mover, pin, weld, zone } from '../../support/contraptions.ts';
import { block, ground, levelOf, motion, pig, sling, withObject } from '../../support/levels.ts';
import { advance, play, shot, shotAt, simulate, start, work } from '../../support/runs.ts';

const weight = ball('weight', [1300, 400], 40);
const sail = block('sail', [1500, 500], [300, 20], 'metal');
const vane = block('vane', [1640, 500], [20, 80], 'metal');
const bridge = chain([800, 600], [1520, 600], 12, [null, null]);
const windmill = [
  sail,
  vane,
  weld('weld', vane, sail),
  pin('hub', sail, null, sail.position, { motor: { speed: 20 } }),
];
const lift = [
  mover('deck', [1500, 900], [200, 20], { path: { points: [[0, -600]], speed: 40, ease: true } }),
  block('crate', [1500, 870], [40, 40]),
];

async function settled(level: Level): Promise<Level> {
  const settlement = await settle(level, work);
  expect(settlement).toMatchObject({ atRest: true, sinking: [] });
  return { ...level, scene: applyMoves(level.scene, settlement.moved) };
}

describe('Settle', () => {
  const plank = block('plank', [1200, 900], [500, 20]);
  const balloon = ball('balloon', [1250, 700], 40, { material: 'rubber', gravity_scale: -1 });
  const wheels = [1130, 1270].map((x) => ball(`wheel${x}`, [x, 960], 30, { material: 'wood' }));
  const cart = block('cart', [1200, 920], [200, 30]);
  const RIGS: Record<string, SceneObject[]> = {
    'a ball on a chain': [weight, ...chain([900, 400], [1260, 400], 12, [null, weight], { mass: 0.1 })],
    'a ball on a rope': [weight, hang('rope', weight, [1000, 300])],
    'a ball on a spring': [
      weight,
      join('spring', 'spring', weight, weight.position, null, [1250, 200], { frequency: 1 }),
    ],
    'a bridge': bridge,
    'a loaded bridge': [...bridge, block('load', [1100, 564], [60, 60], 'stone')],
    'a see-saw': [
      plank,
      pin('pivot', plank, null, plank.position, { limits: [-12, 12] }),
      block('load', [1400, 870], [40, 40]),
    ],
    'a balloon in the wind': [
      balloon,
      hang('string', balloon, [1200, 1000]),
      zone('wind', [1200, 600], [900, 700], { force: [400, 0] }),
    ],
    'a raft': [
      zone('pond', [1200, 850], [900, 300], { water: {} }),
      block('raft', [1200, 600], [300, 60]),
      pig('pig', [1200, 548]),
    ],
    'a cart': [
      cart,
      ...wheels,
      ...wheels.map((wheel, at) => join(`axle${at}`, 'wheel', wheel, wheel.position, cart)),
    ],
  };

  test.each(Object.keys(RIGS))('brings %s to a rest that holds from a cold start', async (name) => {
    const level = await settled(levelOf([ground(), ...RIGS[name]!]));
    expect(await checkRest(blueprintOf(level), work)).toEqual({ atRest: true, restless: [] });
    expect((await settle(level, work)).moved).toEqual([]);
  });

  test('leaves what is driven where it was placed', async () => {
    expect(await settle(levelOf([ground(), ...windmill]), work)).toMatchObject({ atRest: true, moved: [] });
    expect(await settle(levelOf([ground(), ...lift]), work)).toMatchObject({ atRest: true, moved: [] });
  });

  test('a joint that breaks by itself keeps the level from being at rest', async () => {
    const level = levelOf([weight, hang('rope', weight, [1300, 200], { breaks_at: 5 })]);
    expect((await checkRest(blueprintOf(level), work)).atRest).toBe(false);
  });
});

test('the idle check sees a mover that wins the level by itself', async () => {
  const pusher = mover('pusher', [1000, 960], [40, 80], {
    path: { points: [[1600, 0]], speed: 40, mode: 'once' },
  });
  const level = levelOf([ground(), sling(['red']), pig('pig', [2300, 978]), pusher]);
  expect(await checkIdle(blueprintOf(level), work)).toMatchObject({ outcome: 'won' });
  expect(
    await checkIdle(
      blueprintOf(levelOf([ground(), sling(['red']), pig('pig', [2300, 978]), ...windmill])),
      work,
    ),
  ).toMatchObject({ outcome: null });
});

describe('the end of a shot', () => {
  const game = (objects: SceneObject[], birds = 2) =>
    levelOf([ground(), sling(Array(birds).fill('red')), pig('pig', [2300, 978]), ...objects]);
  const secondsTo = (level: Level, aim = shot(170, 1)) =>
    toSeconds(play(level, [aim]).events.find(({ type }) => type === 'shot_resolved')!.tick);

  test.each<[string, SceneObject[]]>([
    ['a windmill', windmill],
    ['a lift with a crate', lift],
    ['a pendulum', [weight, hang('rope', weight, [1000, 300])]],
  ])('%s does not hold it open', (_, objects) =>
    expect(secondsTo(game(objects))).toBeLessThan(secondsTo(game([])) + 3),
  );

  test('a bird that falls back through where it has been does', () => {
    const level = game(windmill);
    const { events } = play(level, [shot(90, 1)]);
    expect(events.findIndex(({ type }) => type === 'hit')).toBeGreaterThan(0);
  });

  test('the last shot waits for a mover that it has set off', () => {
    const pusher = mover('pusher', [2100, 960], [40, 80], {
      path: { points: [[500, 0]], speed: 60, mode: 'once', starts_off: true },
    });
    const button = block('button', [600, 900], [20, 200], 'stone', motion('fixed'));
    const level = game([pusher, button], 1);
    level.scene.rules = [rule({ on: 'collision', object: 'button' }, [{ do: 'start', object: 'pusher' }])];
    expect(play(level, [shotAt(level, [600, 900])]).outcome).toBe('won');
  });
});

test('rules cut a joint, hear of it, and reverse a motor', () => {
  const rules = [
    rule({ on: 'timer', seconds: 1 }, [{ do: 'cut', object: 'weld' }]),
    rule({ on: 'joint_broken', object: 'hub' }, [{ do: 'lose' }]),
    rule({ on: 'joint_broken', object: 'weld' }, [{ do: 'reverse', object: 'hub' }]),
  ];
  const result = simulate(levelOf([ground(), ...windmill], { rules }), 3);
  expect(result.events.filter(({ type }) => ['joint_broken', 'switched'].includes(type))).toMatchObject([
    { id: 'weld', by: 'rule', tick: 60 },
    { id: 'hub', on: true, sign: -1, tick: 60 },
  ]);
  expect(result.outcome).toBeNull();
  expect(result.body('vane').position[1]).toBeGreaterThan(900);
  expect(result.body('sail').velocity.spin).toBeLessThan(-0.3);
});

describe('a stickman', () => {
  test('crosses a bridge, which sags under him', async () => {
    const banks = [
      land(
        [
          [0, 594],
          [795, 594],
        ],
        'near',
      ),
      land(
        [
          [1525, 594],
          [2400, 594],
        ],
        'far',
      ),
    ];
    const level = await settled(levelOf([...banks, ...bridge, man([700, 594], [walkTo(1700)])]));
    withRun(start(level), (run) => {
      expect(advance(run, 9).filter(({ type }) => type === 'ragdoll')).toEqual([]);
      expect(run.stickmen()[0]!.position[0]).toBeCloseTo(1700, 0);
    });
  });

  test('takes orders from rules in a level with wheels', () => {
    const wheel = ball('wheel', [1500, 900], 30);
    const walker = man(500, [], { stage_object_id: 'walker' });
    const rules = [rule({ on: 'start' }, [{ do: 'queue_action', object: 'walker', action: walkTo(600) }])];
    const level = levelOf([ground(), wheel, join('axle', 'wheel', wheel, wheel.position, null), walker], {
      rules,
    });
    expect(simulate(level, 2).idsOf('action_done')).toEqual(['walker']);
  });

  test('tips a see-saw as he passes its middle', () => {
    const plank = block('plank', [1200, 950], [500, 16], 'wood', { rotation: -9.5 });
    withRun(
      start(levelOf([ground(), plank, pin('pivot', plank, null, plank.position), man(800, [walkTo(1600)])])),
      (run) => {
        advance(run, 8);
        expect(bodyIn(run, 'plank').rotation).toBeGreaterThan(5);
        expect(run.stickmen()[0]!.position[0]).toBeCloseTo(1600, 0);
      },
    );
  });
});

test.each<[string, object]>([
  ['hub', { motor: { speed: 21 } }],
  ['hub', { motor: { speed: 20, starts_off: true } }],
  ['hub', { limits: [0, 90] }],
  ['hub', { breaks_at: 500 }],
  ['hub', { collide: true }],
  ['hub', { anchor_a: [1, 0] }],
  ['weld', { b: undefined }],
  ['rope', { length: 400 }],
  ['rope', { cuttable: true }],
  ['deck', { spin: 5 }],
  ['deck', { path: { points: [[0, -600]], speed: 40 } }],
  ['crate', { mass: 3 }],
  ['crate', { hit_points: 3 }],
  ['crate', { gravity_scale: 2 }],
  ['pond', { water: { drag: 1 } }],
  ['pond', { force: [1, 0] }],
])('changing %s to %j makes a proof stale', (id, changes) => {
  const level = levelOf([
    ...windmill,
    ...lift,
    weight,
    hang('rope', weight, [1000, 300]),
    zone('pond', [300, 900], [200, 100], { water: {} }),
  ]);
  expect(fingerprintOf(withObject(level, id, changes))).not.toBe(fingerprintOf(level));
  expect(fingerprintOf(withObject(level, id, { name: 'Renamed' }))).toBe(fingerprintOf(level));
});
