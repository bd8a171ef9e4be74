import fc from 'fast-check';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SCENE } from '../../../src-main/documents/formats.ts';
import { readText } from '../../../src-main/documents/read.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import { loadLevelFile } from '../../../src-main/project/resources.ts';
import { diagnose } from '../../../src-shared/analysis/diagnose.ts';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import { checkRest } from '../../../src-shared/analysis/rest.ts';
import { settle } from '../../../src-shared/analysis/settle.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { RESPONSE_DEFAULTS } from '../../../src-shared/model/forces.ts';
import type { CollisionResponse, Level } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { withRun } from '../../../src-shared/sim/run.ts';
import { ROOT } from '../../support/files.ts';
import { field, group, mover, near, track, wall } from '../../support/forces.ts';
import { block, ground, levelOf, motion, pig, prop, sling, withObject } from '../../support/levels.ts';
import { advance, play, shot, simulate, start, work } from '../../support/runs.ts';
import { land, man, rule, walkTo } from '../../support/behaviours.ts';

const PUSH: CollisionResponse = { mode: 'push' };

/** A deck 200 wide that a field drives at a steady speed. */
const deck = (position: Vec, vector: Vec, max_speed: number) =>
  field(vector, mover('deck', position, { ...PUSH, max_speed }, { scale: [5, 0.5] }));

describe('a moving kinematic prop', () => {
  test('lifts a load and carries it sideways, and both sleep when it stops', () => {
    const crate = block('crate', [500, 770], [40, 40]);
    const lifted = simulate(levelOf([crate, ...deck([500, 800], [0, -200], 100)]), 3);
    expect(lifted.body('deck').position[1]).toBeLessThan(550);
    expect(lifted.body('crate').position[1]).toBeCloseTo(lifted.body('deck').position[1] - 30, 0);
    withRun(
      start(levelOf([crate, wall('end', [920, 830], [40, 80]), ...deck([500, 800], [200, 0], 100)])),
      (run) => {
        advance(run, 5);
        expect(run.bodies()[0]!.position[0]).toBeCloseTo(800, -1.4);
        expect(run.asleep).toBe(true);
      },
    );
  });

  test('wakes a sleeping prop and pushes it along', () => {
    const run = simulate(
      levelOf([ground(), block('crate', [900, 980], [40, 40]), ...deck([500, 980], [400, 0], 150)]),
      4,
    );
    expect(run.body('crate').position[0]).toBeGreaterThan(1100);
    expect(run.body('crate').position[0]).toBeCloseTo(run.body('deck').position[0] + 120, -0.5);
  });

  test('is held by what it jams against a wall', () => {
    const objects = [
      ground(),
      block('crate', [700, 980], [40, 40], 'metal'),
      wall('wall', [770, 900], [100, 200]),
    ];
    const run = track(levelOf([...objects, ...deck([400, 980], [300, 0], 300)]), 4);
    expect(Math.max(...run.path('deck').map(([x]) => x))).toBeLessThan(600);
    expect(run.body('deck').position[0]).toBeCloseTo(580, -1);
    expect(run.body('crate').position[0]).toBeCloseTo(700, -1);
  });

  test('comes to rest on a moving prop that it lands on', () => {
    const objects = [
      ground(),
      block('crate', [500, 980], [80, 40], 'metal'),
      ...field([0, 1200], mover('box', [500, 800], PUSH)),
    ];
    withRun(start(levelOf(objects)), (run) => {
      advance(run, 3);
      expect(
        run
          .bodies()
          .slice(0, 2)
          .map(({ position }) => position),
      ).toEqual([near([500, 940], -0.8), near([500, 980], -0.8)]);
      expect(run.asleep).toBe(true);
    });
  });

  test('crushes a pig that it falls on', () => {
    const run = simulate(
      levelOf([ground(), pig('pig', [500, 980]), ...field([0, 1200], mover('box', [500, 600], {}))]),
      2,
    );
    expect(run.idsOf('destroyed')).toEqual(['pig']);
  });

  test('wobbles once for each hard hit on something fixed or kinematic, with the same hash, and takes no damage', () => {
    const level = (wobble_on_impact: boolean) =>
      levelOf([
        wall('floor', [500, 800], [200, 40], { wobble_on_impact }),
        mover('anvil', [900, 800], null, { wobble_on_impact }),
        ...field(
          [0, 1200],
          mover('a', [500, 500], {}, { wobble_on_impact, material: 'ice' }),
          mover('b', [900, 300], PUSH),
        ),
      ]);
    const run = simulate(level(true), 3);
    expect(run.idsOf('wobble')).toEqual(['a', 'floor', 'anvil']);
    expect(run.idsOf('hit')).toEqual(['a', 'b']);
    expect(run.idsOf('damaged')).toEqual([]);
    expect(run.hash).toBe(simulate(level(false), 3).hash);
  });

  test('releases a start-still prop that it hits', () => {
    const objects = [
      block('held', [500, 700], [40, 40], 'metal', motion('start_still')),
      ...field([0, 1200], mover('box', [500, 500], {})),
    ];
    expect(simulate(levelOf(objects), 1).idsOf('released')).toEqual(['held']);
  });

  test.each<[Vec]>([[[0, 1200]], [[-1200, 0]], [[0, -1200]]])(
    'leaves the world under a field of %j',
    (vector) => {
      expect(simulate(levelOf(field(vector, mover('box', [500, 500], {}))), 2).body('box').gone).toBe(
        'left_world',
      );
    },
  );

  test('holds a shot open for a few seconds, and no longer though it never stops', () => {
    const court = [wall('left', [1000, 300], [40, 200]), wall('right', [1600, 300], [40, 200])];
    const pair = [mover('a', [1300, 300], PUSH), mover('b', [1275, 300], null)];
    const run = track(levelOf([sling(['red', 'red']), ...court, ...pair]), 5, [shot(-80, 1)]);
    expect(run.tickOf('shot_resolved')).toBeGreaterThan(4 * 60);
    expect(run.body('a').velocity).not.toEqual({ x: 0, y: 0, spin: 0 });
  });

  test('is held still for the rest test and for Settle', async () => {
    const level = levelOf([block('crate', [500, 770], [40, 40]), ...deck([500, 800], [0, -200], 100)]);
    expect((await checkRest(blueprintOf(level), work)).atRest).toBe(true);
    const { moved } = await settle(withObject(level, 'crate', { position: [500, 740] }), work);
    expect(moved).toMatchObject([
      { id: 'crate', to: { position: [expect.closeTo(500, 0), expect.closeTo(770, 0)] } },
    ]);
  });
});

describe('stickmen', () => {
  test('ride a kinematic prop, far from where it started', () => {
    const run = track(levelOf([man([500, 790]), ...deck([500, 800], [150, -150], 150)]), 5);
    const [x, y] = run.body('deck').position;
    expect(x).toBeGreaterThan(900);
    expect(run.last.position).toEqual([expect.closeTo(x, 0), expect.closeTo(y - 10, 0)]);
  });

  test('shove a push prop along, and are stopped by a slide prop', () => {
    const walked = (response: CollisionResponse) =>
      track(
        levelOf([
          ground(),
          man(400, [walkTo(900)]),
          mover('box', [600, 940], response, { scale: [2, 3], material: 'wood' }),
        ]),
        6,
      );
    expect(walked({ ...PUSH, friction: 3 }).body('box').position[0]).toBeGreaterThan(900);
    expect(walked({}).last.position[0]).toBeLessThan(560);
  });

  test('are knocked down by one that comes fast from afar', () => {
    const run = track(levelOf([ground(), man(1500), ...deck([300, 900], [2000, 0], 800)]), 2);
    expect(run.all('ragdoll')).toHaveLength(1);
  });
});

describe('rules', () => {
  const touches = (other: string) => rule({ on: 'collision', object: 'box', other }, [], 'every_time');

  test('push a prop that has a response, and fire as it begins to touch what is fixed or kinematic', () => {
    const objects = [
      ground(),
      mover('box', [500, 980], PUSH),
      wall('wall', [800, 900], [40, 200]),
      mover('post', [300, 980], null),
    ];
    const kick = rule({ on: 'start' }, [{ do: 'push', object: 'box', velocity: [400, 0] }]);
    const run = track(
      levelOf(objects, { rules: [kick, touches('ground'), touches('wall'), touches('post')] }),
      2,
    );
    expect(run.all('rule_fired').map(({ rule: index }) => index)).toEqual([0, 2, 3]);
  });

  test('fire for a prop with no response of its own, which is moved as a target through a wall', () => {
    const driver = field([400, 0], mover('driver', [200, 200], { movement_target: 'box' }));
    const objects = [...driver, mover('box', [500, 500], null), wall('wall', [800, 500], [40, 200])];
    const run = track(levelOf(objects, { rules: [touches('wall')] }), 2);
    expect(run.all('rule_fired')).toHaveLength(1);
    expect(run.body('box').position[0]).toBeGreaterThan(900);
  });
});

describe('determinism', () => {
  const HILLS = land([
    [0, 200],
    [30, 900],
    [500, 1000],
    [700, 930],
    [900, 990],
    [1170, 950],
    [1200, 200],
  ]);
  const piece = fc.record({
    asset: fc.constantFrom('box', 'ball', 'wedge', 'plank', 'pot'),
    position: fc.tuple(fc.integer({ min: 150, max: 1050 }), fc.integer({ min: 500, max: 850 })),
    rotation: fc.integer({ min: -90, max: 90 }),
    kind: fc.constantFrom('slide', 'push', 'push', 'moving', 'start_still'),
    pull: fc.tuple(fc.integer({ min: -300, max: 300 }), fc.integer({ min: 300, max: 2000 })),
  });

  test('in random scenes a clone keeps step with its original, and no kinematic prop sinks', () => {
    fc.assert(
      fc.property(
        fc.array(piece, { minLength: 4, maxLength: 10 }),
        fc.integer({ min: 1, max: 60 }),
        (pieces, ticks) => {
          const objects = pieces.flatMap(({ asset, position, rotation, kind, pull }, index) => {
            const role =
              kind === 'slide' || kind === 'push'
                ? { ...motion('kinematic'), response: { mode: kind } }
                : motion(kind);
            return field(
              pull,
              prop(`p${index}`, asset, position, {
                rotation,
                material: 'metal',
                wobble_on_impact: true,
                ...role,
              }),
            );
          });
          withRun(start(levelOf([HILLS, ...objects])), (run) => {
            advance(run, ticks / 60);
            withRun(run.clone(), (clone) => {
              expect([clone.hash(), clone.asleep]).toEqual([run.hash(), run.asleep]);
              expect(advance(clone, 1.5)).toEqual(advance(run, 1.5));
              expect(clone.hash()).toBe(run.hash());
            });
            for (const { spec, position } of run.bodies())
              if (spec.motion === 'kinematic') expect(position[1]).toBeLessThan(1000);
          });
        },
      ),
      { numRuns: 10 },
    );
  });

  test('the hash covers a velocity that has moved nothing yet', () => {
    const hashWith = (x: number) =>
      simulate(
        levelOf([mover('box', [500, 500], PUSH)], {
          rules: [rule({ on: 'start' }, [{ do: 'push', object: 'box', velocity: [x, 0] }])],
        }),
        1 / 60,
      ).hash;
    expect(hashWith(100)).not.toBe(hashWith(200));
  });
});

describe('the fingerprint', () => {
  const printOf = (response: CollisionResponse | null) =>
    fingerprintOf(levelOf([mover('box', [500, 500], response), pig('pig', [900, 500])]));

  test('changes with the mode, each key and the target', () => {
    const tuned = Object.entries(RESPONSE_DEFAULTS).map(([key, value]) => ({ ...PUSH, [key]: value + 1 }));
    const prints = [null, {}, PUSH, ...tuned, { ...PUSH, movement_target: 'pig' }].map(printOf);
    expect(new Set(prints).size).toBe(prints.length);
  });

  test('ignores defaults, keys that the mode does not read, and a response that is off', () => {
    expect(printOf({ ...PUSH, ...RESPONSE_DEFAULTS, enabled: true, movement_target: null })).toBe(
      printOf(PUSH),
    );
    expect(printOf({ mode: 'slide', max_speed: 5, friction: 2 })).toBe(printOf({}));
    expect(printOf({ ...PUSH, enabled: false })).toBe(printOf(null));
  });
});

describe('files', () => {
  const textOf = (level: Level) => canonicalText(SCENE, level.scene);
  const withResponse = (response: object) =>
    textOf(withObject(levelOf([mover('box', [500, 500], null)]), 'box', { response }));

  test('keep unknown keys, and gain none', () => {
    const extra = { colour: 'red', nested: { a: [1] } };
    const text = textOf(levelOf(group('g', { extra }, mover('box', [500, 500], { mode: 'push', extra }))));
    expect(text).toContain('"response": {"mode": "push", "colour": "red", "nested": {"a": [1]}}');
    const { value, warnings } = readText(SCENE, text, 'old.scene');
    expect([canonicalText(SCENE, value), warnings]).toEqual([text, []]);
  });

  test.each([{ mode: 'bounce' }, { max_iterations: 1.5 }, { friction: -1 }, { enabled: 'yes' }])(
    'refuse %j by name',
    (response) => {
      expect(() => readText(SCENE, withResponse(response), 'bad.scene')).toThrow(
        `response.${Object.keys(response)[0]}`,
      );
    },
  );

  test.each([
    ['gone', 'which is not in the level', 'uses an object that is not in the level'],
    [
      'ground',
      'which is not a prop, a target or a group',
      'has the movement target “Terrain”, which is not a prop',
    ],
    [
      'empty',
      'which holds no prop or target',
      'has the movement target “Group”, which holds no prop or target',
    ],
  ])(
    'warn of the target %s by its id, as Problems does by its name',
    (movement_target, reason, inProblems) => {
      const level = levelOf([
        ground(),
        ...group('empty', undefined),
        mover('box', [500, 500], { movement_target }),
      ]);
      const message = expect.stringContaining(`has the movement target "${movement_target}", ${reason}.`);
      expect(readText(SCENE, textOf(level), 'a.scene').warnings).toMatchObject([{ message }]);
      expect(diagnose(level)).toMatchObject([
        { kind: 'response', message: expect.stringContaining(inProblems), ids: ['box'] },
      ]);
    },
  );
});

test.each(['shuffleboard', 'topsy-turvy'])(
  'the sample %s has no problems, and its proof replays',
  async (name) => {
    const level = await loadLevelFile(join(ROOT, `content/samples/feel-and-forces/levels/${name}.scene`));
    const { shots, hash, fingerprint } = level.scene.proof!;
    expect([level.warnings, diagnose(level), fingerprintOf(level)]).toEqual([[], [], fingerprint]);
    expect(play(level, shots)).toMatchObject({ outcome: 'won', hash });
  },
);
