import { distance } from '../../src-shared/math/vec.ts';
import { createArea } from '../../src-shared/model/objects/area.ts';
import { isProp } from '../../src-shared/model/objects/prop.ts';
import { isSlingshot } from '../../src-shared/model/objects/slingshot.ts';
import { createTerrain } from '../../src-shared/model/objects/terrain.ts';
import type { Goal, Level } from '../../src-shared/model/scene.ts';
import { blueprintOf, type Blueprint } from '../../src-shared/sim/blueprint.ts';
import { loadPhysics, Run, withRun } from '../../src-shared/sim/run.ts';
import { launchVelocity } from '../../src-shared/sim/slingshot/ballistics.ts';
import { block, levelOf, motion, sling } from '../support/levels.ts';
import { bareMatter, barePlanck, bareRapier, type ShotScene } from './peers.ts';
import { importReleased, RELEASE } from './release.ts';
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

/** The same castle and bird under a project's own names, with a goal of each kind that stays open. */
function ownCastle(): Level {
  const { scene, assets } = castle();
  const objects = scene.objects.map((object) => {
    if (isProp(object)) return { ...object, material: `own_${object.material}` };
    return isSlingshot(object) ? { ...object, birds: ['shot', 'shot'] } : object;
  });
  const coin = block('coin', [5000, 100], [20, 20], 'metal', motion('fixed'));
  const goals: Goal[] = [
    { goal: 'destroy', objects: ['top0', 'top1', 'top2'] },
    { goal: 'deliver', objects: ['top4', 'top5', 'top6'], area: 'pit' },
    { goal: 'collect', objects: ['coin'] },
    { goal: 'protect', objects: ['top9'] },
  ];
  const materials = { own_wood: { like: 'wood' }, own_stone: { like: 'stone' } };
  return {
    scene: { ...scene, objects: [...objects, coin, createArea('pit', [5000, 900])], goals },
    assets,
    tuning: { materials, birds: { shot: { like: 'red' } } },
  };
}

type Simulation = Pick<typeof import('../../src-shared/sim/run.ts'), 'Run' | 'withRun' | 'loadPhysics'>;

function shooter(simulation: Simulation, blueprint: Blueprint) {
  return ({ angle, ticks }: ShotScene & { angle: number }) =>
    simulation.withRun(simulation.Run.start(blueprint, { applyDamage: false }), (shot) => {
      shot.launch({ angle, power: 1 });
      for (let tick = 0; tick < ticks; tick++) shot.step();
      return shot
        .bodies()
        .reduce(
          (sum, { spec, position }) => sum + (spec.kind === 'prop' ? distance(position, spec.position) : 0),
          0,
        );
    });
}

export async function run() {
  const released = await importReleased<Simulation>('sim/run.ts');
  const { blueprintOf: releasedBlueprintOf } = await importReleased<{ blueprintOf: typeof blueprintOf }>(
    'sim/blueprint.ts',
  );
  await released.loadPhysics();
  await loadPhysics();
  const today = { Run, withRun, loadPhysics };
  const blueprint = blueprintOf(castle());
  const scenes = ANGLES.map((angle) => ({
    blueprint,
    angle,
    birdVelocity: launchVelocity(blueprint.sling!, { angle, power: 1 }),
    ticks: 360,
  }));

  const engines = Object.entries({
    'Topple, full rules': shooter(today, blueprint),
    'Topple, own cast and four goals': shooter(today, blueprintOf(ownCastle())),
    [`Topple at ${RELEASE}`]: shooter(released, releasedBlueprintOf(castle())),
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

  const [ours = 0, own = 0, before = 0, rapier = 0, ...others] = results.map(({ times }) => median(times));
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
  printVerdict(
    `no more than at ${RELEASE}, within 5%, with goals or without`,
    Math.max(ours, own) <= before * 1.05,
  );
  printVerdict('within 1.5× of bare Rapier', ours <= rapier * 1.5);
  printVerdict(
    'ahead of Planck and Matter',
    others.every((other) => ours < other),
  );
}
