import { distance } from '../../src-shared/math/vec.ts';
import { createTerrain } from '../../src-shared/model/objects/terrain.ts';
import { blueprintOf } from '../../src-shared/sim/blueprint.ts';
import { loadPhysics, Run, withRun } from '../../src-shared/sim/run.ts';
import { launchVelocity } from '../../src-shared/sim/slingshot/ballistics.ts';
import { block, levelOf, sling } from '../support/levels.ts';
import { bareMatter, barePlanck, bareRapier, type ShotScene } from './peers.ts';
import { median, millisecondsFor, printTable, printVerdict } from './report.ts';

const ROUNDS = 15;
const WARM_UP_ROUNDS = 3;
const ANGLES = [16, 19, 22, 25, 28];

/** The ground, a bird and 39 blocks: 13 rooms of two posts and a plank, with wobble on. */
export function castle() {
  const rooms = [4, 5, 4].flatMap((storeys, tower) =>
    Array.from({ length: storeys }, (_, storey) => [1400 + tower * 180, 1000 - storey * 120] as const),
  );
  const wobbly = { wobble_on_impact: true };
  const blocks = rooms.flatMap(([x, floor], room) => [
    block(`left${room}`, [x - 55, floor - 50], [24, 100], 'wood', wobbly),
    block(`right${room}`, [x + 55, floor - 50], [24, 100], 'stone', wobbly),
    block(`top${room}`, [x, floor - 110], [160, 20], 'wood', wobbly),
  ]);
  const ground = createTerrain('ground', [
    [0, 1000],
    [6000, 1000],
    [6000, 1080],
    [0, 1080],
  ]);
  return levelOf([ground, sling(['red', 'red']), ...blocks], { size: [6000, 1080] });
}

export async function run() {
  await loadPhysics();
  const blueprint = blueprintOf(castle());
  const scenes = ANGLES.map((angle) => ({
    blueprint,
    angle,
    birdVelocity: launchVelocity(blueprint.sling!, { angle, power: 1 }),
    ticks: 360,
  }));

  const topple = ({ angle, ticks }: ShotScene & { angle: number }) =>
    withRun(Run.start(blueprint, { applyDamage: false }), (shot) => {
      shot.launch({ angle, power: 1 });
      for (let tick = 0; tick < ticks; tick++) shot.step();
      return shot
        .bodies()
        .reduce(
          (sum, { spec, position }) => sum + (spec.kind === 'prop' ? distance(position, spec.position) : 0),
          0,
        );
    });

  const engines = Object.entries({
    'Topple, full rules': topple,
    'Bare Rapier': bareRapier,
    Planck: barePlanck,
    Matter: bareMatter,
  });
  const results = engines.map(([name, shoot]) => ({ name, shoot, times: [] as number[], moved: 0 }));
  // The engines take turns, so that a busy moment on the machine falls on all of them.
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const result of results) {
      const time = await millisecondsFor(
        () => (result.moved = scenes.reduce((sum, scene) => sum + result.shoot(scene), 0)),
      );
      if (round >= 0) result.times.push(time / scenes.length);
    }
  }

  const [ours, rapier, ...others] = results.map(({ times }) => median(times)) as [
    number,
    number,
    ...number[],
  ];
  printTable(
    `A 6-second shot at ${blueprint.bodies.length + 1} bodies (median of ${ROUNDS} rounds of ${ANGLES.length} angles)`,
    [
      ['Engine', 'ms a shot', '× bare Rapier', 'Mean block travel, units'],
      ...results.map(({ name, times, moved }) => [
        name,
        median(times).toFixed(1),
        (median(times) / rapier).toFixed(2),
        Math.round(moved / scenes.length / 39),
      ]),
    ],
  );
  printVerdict('within 1.5× of bare Rapier', ours <= rapier * 1.5);
  printVerdict(
    'ahead of Planck and Matter',
    others.every((other) => ours < other),
  );
}
