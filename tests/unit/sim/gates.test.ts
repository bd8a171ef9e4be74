import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createTerrain } from '../../../src-shared/model/objects/terrain.ts';
import { land } from '../../support/behaviours.ts';
import { Pacer } from '../../../src-shared/feel/pacing.ts';
import { distance, type Vec } from '../../../src-shared/math/vec.ts';
import { worldBounds } from '../../../src-shared/model/geometry.ts';
import { BIRD_KINDS, MATERIALS } from '../../../src-shared/model/scene.ts';
import { MAX_SPEED } from '../../../src-shared/sim/constants.ts';
import { withRun } from '../../../src-shared/sim/run.ts';
import { ShotPlayer } from '../../../src-shared/sim/slingshot/shot-player.ts';
import {
  block,
  ground,
  GROUND_Y,
  hut,
  levelOf,
  motion,
  pig,
  prop,
  sling,
  tower,
  withScene,
} from '../../support/levels.ts';
import { advance, shot, shotAt, simulate, start } from '../../support/runs.ts';

describe('gate 1: stacks stand', () => {
  test('a tower of ten boxes sleeps within 0.68 s, drifts under 1 unit and tilts under 0.35°', () => {
    withRun(start(levelOf([ground(), ...tower(10)])), (run) => {
      for (let tick = 0; tick < Math.floor(0.68 * 60); tick++) run.step();
      expect(run.asleep).toBe(true);
      for (const { position, rotation, spec } of run.bodies()) {
        expect(Math.abs(position[0] - spec.position[0])).toBeLessThan(1);
        expect(Math.abs(rotation)).toBeLessThan(0.35);
      }
    });
  });

  const pyramid = [0, 1, 2, 3, 4].flatMap((row) =>
    Array.from({ length: 5 - row }, (_, i) =>
      block(`box${row}${i}`, [1100 + 20 * row + 40 * i, 980 - 40 * row], [40, 40]),
    ),
  );

  test.each([
    ['a pyramid of 15', pyramid],
    ['a tower of 20', tower(20)],
  ])('%s stands', (_, boxes) => {
    const { bodies, idsOf } = simulate(levelOf([ground(), ...boxes]), 10);
    expect(idsOf('damaged')).toEqual([]);
    for (const { position, rotation, spec, velocity } of bodies) {
      expect(distance(position, spec.position)).toBeLessThan(5);
      expect(Math.abs(rotation)).toBeLessThan(0.35);
      expect(velocity).toEqual({ x: 0, y: 0, spin: 0 });
    }
  });
});

describe('gate 2: friction', () => {
  function slide(degrees: number, friction: number) {
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const slope = createTerrain('slope', [
      [200, 100],
      [200 + 1400 * cos, 100 + 1400 * sin],
      [200, 100 + 1400 * sin],
    ]);
    const position: Vec = [200 + 100 * cos + 20 * sin, 100 + 100 * sin - 20 * cos];
    const level = {
      ...levelOf([slope, block('box', position, [40, 40], 'wood', { rotation: degrees })]),
      tuning: { materials: { wood: { friction } } },
    };
    return (seconds: number) => distance(simulate(level, seconds).body('box').position, position);
  }

  test('a box with friction 0.9 does not creep on 15°', () => {
    expect(slide(15, 0.9)(10)).toBeLessThan(0.1);
  });

  test('a box with friction 0.2 slides on 40°, as far as Coulomb says', () => {
    const radians = (40 * Math.PI) / 180;
    expect(slide(40, 0.2)(1)).toBeCloseTo((1200 * (Math.sin(radians) - 0.2 * Math.cos(radians))) / 2, -1);
  });
});

describe('gate 3: determinism', () => {
  const level = levelOf([
    ground(),
    sling(['blue', 'bomb', 'bubbles']),
    ...hut(),
    ...tower(6, 'ice', 1400),
    prop('tnt', 'tnt', [1750, 975]),
    prop('pot', 'pot', [1600, 830], { wobble_on_impact: true }),
    prop('arch', 'arch', [1900, 960]),
    block('hanging', [1500, 700], [80, 20], 'wood', motion('start_still')),
    pig('far_pig', [2300, 960], 'large'),
  ]);
  const shots = [shotAt(level, [1400, 850], -0.2), shotAt(level, [1700, 940], 0), shot(20, 0.9, 0.9)];

  test('a replay is bit-identical, under ragged frame pacing too', () => {
    const even = simulate(level, 15, shots);
    expect(even.idsOf('destroyed').length).toBeGreaterThan(2);
    withRun(start(level), (run) => {
      const [player, pacer] = [new ShotPlayer(run, shots), new Pacer()];
      const events = [];
      for (let frame = 0; run.tick < 900; frame++) {
        const ticks = pacer.ticksFor([0.003, 0.05, 0.016, 0.4, 0.007][frame % 5]!);
        for (let tick = 0; tick < ticks && run.tick < 900; tick++) events.push(...player.step());
      }
      expect(run.hash()).toBe(even.hash);
      expect(events).toEqual(even.events);
    });
  });

  test('a clone taken at any tick matches its original tick for tick', () => {
    withRun(start(level), (original) => {
      let copy = original.clone();
      for (let tick = 0; tick < 1200; tick++) {
        for (const run of [original, copy]) {
          if (run.phase === 'aiming') run.launch(shots[run.shots.length]!);
          if (run.phase === 'flying' && run.ticksInPhase === 45) run.useAbility();
        }
        // After the inputs too, when a new body has not been stepped yet.
        const events = [original.step(), copy.step()];
        expect(events[1]).toEqual(events[0]);
        expect(copy.hash()).toBe(original.hash());
        copy = withRun(copy, (old) => old.clone());
      }
      expect(original.shots.length).toBeGreaterThan(1);
      copy.free();
    });
  });

  test('a clone never disturbs its original', () => {
    withRun(start(level), (run) => {
      run.launch(shots[0]!);
      advance(run, 0.3);
      withRun(run.clone(), (copy) => {
        copy.useAbility();
        advance(copy, 3);
      });
      advance(run, 2.7);
      expect(run.hash()).toBe(simulate(level, 3, [{ ...shots[0]!, ability_at: null }]).hash);
    });
  });

  test('draw order changes nothing', () => {
    const reversed = withScene(level, { objects: level.scene.objects.toReversed() });
    expect(simulate(reversed, 8, shots).hash).toBe(simulate(level, 8, shots).hash);
  });
});

describe('gate 4: nothing breaks loose', () => {
  const piece = fc.record({
    asset: fc.constantFrom('box', 'ball', 'wedge', 'plank', 'pot', 'tnt', 'arch'),
    material: fc.constantFrom(...MATERIALS),
    rotation: fc.integer({ min: -180, max: 180 }),
    scale: fc.tuple(fc.integer({ min: 5, max: 15 }), fc.integer({ min: 5, max: 15 })),
  });

  test('seeded random scenes give no NaN, no overspeed and nothing sunk', () => {
    const scenes = fc.property(
      fc.array(piece, { minLength: 8, maxLength: 24 }),
      fc.constantFrom(...BIRD_KINDS),
      fc.integer({ min: 0, max: 40 }),
      (pieces, bird, angle) => {
        const props = pieces.map(({ asset, scale, ...changes }, i) =>
          prop(`p${i}`, asset, [900 + 250 * (i % 4) + i, 850 - 250 * Math.floor(i / 4)], {
            ...changes,
            scale: [scale[0] / 10, scale[1] / 10],
          }),
        );
        withRun(start(levelOf([ground(), sling([bird]), ...props])), (run) => {
          const player = new ShotPlayer(run, [{ ...shot(angle, 1, 0.5), wait: 0.5 }]);
          let [fastest, finite] = [0, true];
          for (let tick = 0; tick < 600; tick++) {
            player.step();
            for (const { position, rotation, velocity } of run.bodies()) {
              fastest = Math.max(fastest, Math.hypot(velocity.x, velocity.y));
              finite &&= [...position, rotation, velocity.spin].every(Number.isFinite);
            }
          }
          expect(finite).toBe(true);
          expect(fastest).toBeLessThanOrEqual(MAX_SPEED + 0.01);
          for (const body of run.bodies().filter(({ spec }) => spec.kind === 'prop')) {
            const { min, max } = worldBounds({ ...body, outline: body.spec.outline });
            const aboveGround = min[0] > 0 && max[0] < 2400;
            expect(aboveGround && body.gone !== 'damage' ? max[1] : 0).toBeLessThan(GROUND_Y + 2);
          }
        });
      },
    );
    fc.assert(scenes, { numRuns: 12 });
  });

  test('a long fall is held to the speed cap', () => {
    const { body } = simulate(levelOf([block('box', [1200, -50_000], [40, 40])]), 6);
    expect(body('box').velocity.y).toBeCloseTo(MAX_SPEED, 1);
  });

  test.each(['fixed', 'moving'] as const)(
    'a bird at top speed does not pass through a %s 8-unit plank',
    (kind) => {
      for (const bird of ['blue', 'red', 'terence'] as const) {
        for (let x = 1000; x < 1050; x += 3) {
          const plank = block('plank', [x, 500], [8, 400], 'metal', motion(kind));
          const level = {
            ...levelOf([sling([bird], [300, 500]), plank], { gravity: [0, 0] }),
            tuning: { launch: { speed: MAX_SPEED } },
          };
          const { body, idsOf } = simulate(level, 0.4, [shot(0, 1)]);
          expect(idsOf('hit').length).toBeGreaterThan(0);
          expect(body('bird#1').position[0]).toBeLessThan(body('plank').position[0]);
        }
      }
    },
  );

  test('nor through a plank that is flying towards it', () => {
    for (let x = 2000; x < 2060; x += 5) {
      const level = {
        ...levelOf([sling(['blue'], [300, 500]), block('plank', [x, 500], [8, 400], 'metal')], {
          gravity: [-3000, 0],
        }),
        tuning: { launch: { speed: MAX_SPEED } },
      };
      const { body } = simulate(level, 0.65, [shot(0, 1)]);
      expect(body('bird#1').position[0]).toBeLessThan(body('plank').position[0]);
    }
  });
});

describe('terrain is solid where it is drawn', () => {
  const curve = Array.from({ length: 41 }, (_, step): [number, number] => [
    step * 60,
    900 + ((step - 20) * (step - 20)) / 4,
  ]);

  test.each([
    [
      'a hump of 15 units in 2,400',
      land([
        [0, 915],
        [1200, 900],
        [2400, 915],
      ]),
    ],
    ['a smooth hill', land(curve)],
    [
      'a sliver too flat to have a hull',
      {
        ...land([[0, 0]]),
        points: [
          [0, 912],
          [1200, 900],
          [2400, 912],
        ] as [number, number][],
      },
    ],
  ])('on %s', (_shape, terrain) => {
    const { body } = simulate(levelOf([terrain, block('box', [1200, 870], [40, 40])]), 1);
    expect(body('box').position[1]).toBeCloseTo(880, 0);
  });
});
