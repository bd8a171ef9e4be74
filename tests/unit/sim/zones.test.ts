import { expect, test } from 'vitest';
import { distance } from '../../../src-shared/math/vec.ts';
import type { Area, Material } from '../../../src-shared/model/scene.ts';
import { DEFAULT_TUNING } from '../../../src-shared/model/tuning.ts';
import { withRun } from '../../../src-shared/sim/run.ts';
import { launchVelocity } from '../../../src-shared/sim/slingshot/ballistics.ts';
import { flightThrough } from '../../../src-shared/sim/zones/flight.ts';
import { man, rule } from '../../support/behaviours.ts';
import { ball, bodyIn, weld, zone } from '../../support/contraptions.ts';
import { block, ground, levelOf, pig, sling } from '../../support/levels.ts';
import { advance, shot, shotAt, simulate, start } from '../../support/runs.ts';

const SURFACE = 700;
const pond = (water: Area['water'] = {}) => zone('pond', [1200, 850], [1200, 300], { water });

test.each<[Material, number]>([
  ['wood', 5],
  ['ice', 5],
  ['cardboard', 5],
  ['stone', 12],
])('a box of %s floats in water of density %s at its draught, and falls asleep', (material, density) => {
  withRun(
    start(
      levelOf([
        ground(),
        pond({ density }),
        block('box', [1200, 600], [480, 160], material, { rotation: 10 }),
      ]),
    ),
    (run) => {
      advance(run, 12);
      const { position, rotation } = bodyIn(run, 'box');
      expect(
        (position[1] + 80 - SURFACE) / ((160 * DEFAULT_TUNING.materials[material]!.mass) / density),
      ).toBeCloseTo(1, 1.3);
      expect(Math.abs(rotation)).toBeLessThan(0.5);
      expect(run.asleep).toBe(true);
    },
  );
});

test('ordinary water sinks stone, and a ball of half its density floats half under', () => {
  const float = ball('float', [1400, 600], 40, { mass: 2.5 * Math.PI * 0.16 });
  const result = simulate(
    levelOf([ground(), pond(), block('stone', [1000, 650], [60, 60], 'stone'), float]),
    10,
  );
  expect(result.body('stone').position[1]).toBeCloseTo(970, 0);
  expect(result.body('float').position[1]).toBeCloseTo(SURFACE, 0);
});

test('a welded raft floats as one, and a stickman presses it down by his weight', () => {
  const [left, right] = [block('left', [1100, 706], [200, 60]), block('right', [1300, 706], [200, 60])];
  const raft = [ground(), pond(), left, right, weld('weld', left, right)];
  expect(simulate(levelOf(raft), 8).body('left').position[1]).toBeCloseTo(706, 0);
  expect(simulate(levelOf([...raft, man([1200, 676])]), 8).body('left').position[1]).toBeCloseTo(706 + 15, 0);
});

test('wind accelerates what is inside it alike, whatever its mass', () => {
  const objects = [
    block('light', [800, 400], [40, 40], 'cardboard'),
    block('heavy', [800, 600], [40, 40], 'metal'),
    block('out', [800, 900], [40, 40]),
  ];
  const { body } = simulate(
    levelOf([zone('wind', [1200, 500], [1200, 400], { force: [300, 0] }), ...objects], { gravity: [0, 0] }),
    1,
  );
  expect(['light', 'heavy', 'out'].map((id) => Math.round(body(id).velocity.x))).toEqual([300, 300, 0]);
});

test('a rule starts a fan under a sleeping crate, and reverses it', () => {
  const fan = zone('fan', [1000, 500], [200, 1000], { force: [0, -1500], starts_off: true });
  const at = (seconds: number, kind: 'start' | 'reverse') =>
    rule({ on: 'timer', seconds }, [{ do: kind, object: 'fan' }]);
  const level = levelOf([ground(), fan, block('crate', [1000, 980], [40, 40], 'metal')], {
    rules: [at(3, 'start'), at(4, 'reverse')],
  });
  expect(simulate(level, 2.9).body('crate').position[1]).toBeCloseTo(980, 0);
  expect(simulate(level, 4).body('crate').velocity.y).toBeCloseTo(-300, -1);
  expect(simulate(level, 4.2).body('crate').velocity.y).toBeCloseTo(240, -1);
});

test('the foreseen flight through wind and water is the one that the bird takes', () => {
  const zones = [
    zone('wind', [700, 600], [300, 900], { force: [-400, -900] }),
    zone('pond', [1500, 900], [1000, 900], { water: {} }),
  ];
  withRun(start(levelOf([sling(['red']), ...zones], { size: [2400, 2000] })), (run) => {
    const aim = shot(25, 0.8);
    const { sling: from, gravity } = run.blueprint;
    const next = flightThrough(run.zones(), gravity, DEFAULT_TUNING.birds.red);
    let foreseen = { position: from!.position, velocity: launchVelocity(from!, aim) };
    run.launch(aim);
    for (let tick = 0; tick < 100; tick++) {
      run.step();
      foreseen = next(foreseen);
      expect(distance(foreseen.position, run.bodies()[0]!.position)).toBeLessThan(5);
    }
    expect(foreseen.position[0]).toBeGreaterThan(1100);
  });
});

test('a gravity scale lifts a pig, which is lost once it has floated far away', () => {
  const level = levelOf([ground(), { ...pig('pig', [1000, 800]), gravity_scale: -0.5 }]);
  expect(simulate(level, 0.5).body('pig').velocity.y).toBeCloseTo(-300, 0);
  expect(simulate(level, 4).idsOf('destroyed')).toEqual(['pig']);
});

test('a placement’s own hit points toughen wood, and let metal break', () => {
  const survives = (material: Material, hit_points?: number) => {
    const level = levelOf([
      ground(),
      sling(['red']),
      block('post', [700, 900], [30, 200], material, { mass: 50, hit_points }),
    ]);
    return simulate(level, 1, [shotAt(level, [700, 880])]).body('post').gone === null;
  };
  expect([survives('wood'), survives('wood', 500), survives('metal'), survives('metal', 1)]).toEqual([
    false,
    true,
    true,
    false,
  ]);
});
