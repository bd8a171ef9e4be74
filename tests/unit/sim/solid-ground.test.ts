import { describe, expect, test } from 'vitest';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { createTerrain } from '../../../src-shared/model/objects/terrain.ts';
import type { Motion, Prop, SceneObject } from '../../../src-shared/model/scene.ts';
import { caseLevel, caseShots } from '../../support/case-files.ts';
import { wall } from '../../support/forces.ts';
import { block, ground, levelOf, motion, pig, prop, sling, withObject } from '../../support/levels.ts';
import { play, shot, simulate } from '../../support/runs.ts';
import { land, rule } from '../../support/behaviours.ts';

const [WIDTH, SEAM] = [8000, 4000];

const slab = (id: string, left: number, right: number, top = 1000) =>
  land(
    [
      [left, top],
      [right, top],
    ],
    id,
  );

const tiles = (width: number, height: number, kind: Motion) =>
  Array.from({ length: WIDTH / width }, (_, at) =>
    block(`tile${at}`, [(at + 0.5) * width, 1000 + height / 2], [width, height], 'stone', motion(kind)),
  );

/** Pushes the mover, once it has sunk into the ground as far as it will. */
function pushed(floor: SceneObject[], mover: Prop, speed: number, seconds = 0.9) {
  const push = rule({ on: 'timer', seconds: 0.2 }, [{ do: 'push', object: 'mover', velocity: [speed, 0] }]);
  const run = simulate(levelOf([...floor, mover], { size: [WIDTH, 1080], rules: [push] }), seconds);
  return { at: run.body('mover').position, hits: run.idsOf('hit').length + run.idsOf('released').length };
}

/** Each takes the x of its leading edge, and the way that it will go. */
const MOVERS: Record<string, (x: number, way: number) => Prop> = {
  box: (x, way) => block('mover', [x - 20 * way, 980], [40, 40], 'ice'),
  plank: (x, way) => block('mover', [x - 80 * way, 990], [160, 20], 'ice'),
  ball: (x) => prop('mover', 'ball', [x, 980], { material: 'ice' }),
};

describe('a flush join is crossed as one piece is', () => {
  test('by the box that stopped at x = 507', () => {
    const [joined, whole] = ['seam', 'seam-none'].map((name) => simulate(caseLevel(name), 3).body('m'));
    expect([joined!.position[0], joined!.health]).toEqual([expect.closeTo(781, 0), 1]);
    expect(joined!.position[0]).toBeCloseTo(whole!.position[0], 1);
  });

  test('on a ramp', () => {
    const level = caseLevel('seam-on-ramp');
    const points = [
      [0, 400],
      [2000, 1000],
      [2000, 1080],
      [0, 1080],
    ];
    const onePiece = withObject(withObject(level, 't0', { points }), 't1', slab('t1', 2200, 2400));
    const [joined, whole] = [level, onePiece].map((one) => simulate(one, 3));
    expect(joined!.body('m').position[0]).toBeGreaterThan(1400);
    expect(joined!.body('m').position[0]).toBeCloseTo(whole!.body('m').position[0], 0);
    expect(joined!.idsOf('hit')).toEqual([]);
  });

  const notch: Vec[] = [
    [0, 1000],
    [SEAM, 1000],
    [WIDTH, 1000],
    [WIDTH, 1080],
    [SEAM + 20, 1080],
    [SEAM, 1030],
    [SEAM - 20, 1080],
    [0, 1080],
  ];

  test.each<[string, SceneObject[]]>([
    ['two terrains', [slab('a', 0, SEAM), slab('b', SEAM, WIDTH)]],
    ['terrains that overlap', [slab('a', 0, SEAM + 70), slab('b', SEAM, WIDTH)]],
    ['terrains with a crack between them', [slab('a', 0, SEAM - 1.9), slab('b', SEAM, WIDTH)]],
    ['terrains a rounding error out of line', [slab('a', 0, SEAM, 1000.2), slab('b', SEAM, WIDTH)]],
    ['a fixed prop set into terrain', [slab('a', 0, WIDTH), wall('b', [SEAM + 100, 1010], [200, 20])]],
    ['thin fixed planks', tiles(200, 8, 'fixed')],
    ['start-still planks', tiles(200, 20, 'start_still')],
    ['kinematic planks', tiles(200, 20, 'kinematic')],
    ['the pieces of one concave terrain', [createTerrain('a', notch)]],
  ])('over %s', (_, floor) => {
    for (const [name, moverAt] of Object.entries(MOVERS)) {
      for (const speed of [120, -550, 900, -1500]) {
        for (const runUp of [0, speed / 7]) {
          const mover = moverAt(SEAM - runUp, Math.sign(speed));
          const whole = pushed([slab('a', 0, WIDTH)], mover, speed);
          const joined = pushed(floor, mover, speed);
          const which = `${name} at ${speed}, from ${runUp}`;
          expect(joined.hits, which).toBe(0);
          expect(Math.abs(joined.at[0] - whole.at[0]), which).toBeLessThan(1 + Math.abs(speed) * 0.01);
        }
      }
    }
  });

  test('by a box that is struck while it rests against the join', () => {
    const struck = (floor: SceneObject[]) =>
      play(levelOf([...floor, sling(['red'], [500, 970]), block('box', [580, 980], [40, 40], 'metal')]), [
        { ...shot(0, 0.5), wait: 1 },
      ]).body('box').position[0];
    const whole = struck([ground()]);
    expect(whole).toBeGreaterThan(650);
    expect(Math.abs(struck([slab('a', 0, 600), slab('b', 600, 2400)]) - whole)).toBeLessThan(15);
  });
});

describe('where the ground bends', () => {
  const foot: Vec[] = [
    [0, 1000],
    [SEAM, 1000],
  ];

  test.each([5, 15, 30])('a sliding box goes up a ramp of %i°, however the ramp is made', (degrees) => {
    const top: Vec = [SEAM + 1500, 1000 - 1500 * Math.tan((degrees * Math.PI) / 180)];
    const floors = [
      [land([...foot, top])],
      [land(foot, 'a'), land([foot[1]!, top], 'b')],
      [slab('a', 0, WIDTH), createTerrain('b', [foot[1]!, top, [top[0], 1000]])],
    ];
    for (const floor of floors) {
      for (const speed of [650, 750, 900, 1400]) {
        const mover = block('mover', [SEAM - 150, 980], [40, 40], 'metal');
        const slippery = floor.map((terrain) => ({ ...terrain, friction: 0.05 }));
        expect(pushed(slippery, mover, speed).at[0] - SEAM, `at ${speed}`).toBeGreaterThan(speed * 0.15);
      }
    }
  });

  test.each([3, 10, 30])('a real step of %i units still stops it', (height) => {
    const { hits } = pushed(
      [slab('a', 0, SEAM), slab('b', SEAM, WIDTH, 1000 - height)],
      MOVERS['box']!(SEAM - 100, 1),
      900,
    );
    expect(hits).toBeGreaterThan(0);
  });

  test('a column that is flush with a deck still stops what runs under the deck', () => {
    const floor = [
      slab('a', 0, WIDTH),
      wall('deck', [SEAM - 300, 954], [600, 8]),
      wall('column', [SEAM + 20, 975], [40, 50]),
    ];
    expect(pushed(floor, MOVERS['box']!(SEAM - 100, 1), 1500).at[0]).toBeLessThan(SEAM - 19);
  });
});

describe('a fixed wall', () => {
  test('stops the post that a heavy bird drives into it', () => {
    const { body } = play(caseLevel('tunnel'), caseShots('tunnel'));
    expect(body('o').position[0]).toBeLessThan(900);
    expect(body('p')).toMatchObject({
      health: 1,
      position: [expect.closeTo(1100, 1), expect.closeTo(980, 1)],
    });
  });

  test.each([4, 12, 40])('%i units thick keeps all light debris from the pig behind it', (thickness) => {
    for (const asset of ['post', 'box', 'ball', 'wedge', 'arch', 'chair']) {
      for (const material of ['none', 'rubber'] as const) {
        for (const [bird, gap, tap] of [
          ['terence', 0, null],
          ['terence', 45, null],
          ['chuck', 20, 0.05],
        ] as const) {
          const debris = prop('debris', asset, [900 - 60 - gap, 930], { material });
          const objects = [
            ground(),
            sling([bird], [500, 950]),
            wall('wall', [900 + thickness / 2, 0], [thickness, 2000]),
          ];
          const { bodies, body } = simulate(levelOf([...objects, debris, pig('pig', [1000, 980])]), 1.2, [
            shot(0, 1, tap),
          ]);
          const which = `${material} ${asset}, ${bird}, ${gap}`;
          const behind = bodies.filter(
            ({ spec, position }) => spec.motion === 'moving' && position[0] > 900 + thickness,
          );
          expect(
            behind.map(({ spec }) => spec.id),
            which,
          ).toEqual(['pig']);
          expect(body('pig').health, which).toBe(1);
        }
      }
    }
  });
});

test('a shot at a bridge of start-still planks plays out', () => {
  const { idsOf, outcome } = play(caseLevel('engine-panic'), caseShots('engine-panic'));
  expect(idsOf('released').length).toBeGreaterThan(1);
  expect([idsOf('shot_resolved').length, outcome]).toEqual([1, null]);
});
