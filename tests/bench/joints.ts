import RAPIER from '@dimforge/rapier2d-deterministic-compat';
import type { Vec } from '../../src-shared/math/vec.ts';
import { createTerrain } from '../../src-shared/model/objects/terrain.ts';
import type { Joint } from '../../src-shared/model/scene.ts';
import { blueprintOf } from '../../src-shared/sim/blueprint.ts';
import { loadPhysics, Run, withRun } from '../../src-shared/sim/run.ts';
import { launchVelocity } from '../../src-shared/sim/slingshot/ballistics.ts';
import { pin } from '../support/contraptions.ts';
import { block, levelOf, sling } from '../support/levels.ts';
import { bareRapier } from './peers.ts';
import { median, millisecondsFor, printTable, printVerdict } from './report.ts';

const LINKS = 10;
const TICKS = 360;
const AIM = { angle: 20, power: 1 };

/** Chains of ten links, each let go from level, so that every joint works for the whole shot. */
function curtain(joints: number, keys: Partial<Joint> = {}) {
  const objects = Array.from({ length: joints / LINKS }, (_, chain) => {
    const top: Vec = [1200 + chain * 1000, 400];
    const links = Array.from({ length: LINKS }, (_link, at) =>
      block(`link${chain}_${at}`, [top[0] + at * 40 + 20, top[1]], [40, 14], 'metal'),
    );
    const pins = links.map((link, at) =>
      pin(`pin${chain}_${at}`, link, links[at - 1] ?? null, [top[0] + at * 40, top[1]], keys),
    );
    return [...links, ...pins];
  });
  const width = 2000 + joints * 100;
  const ground = createTerrain('ground', [
    [0, 1000],
    [width, 1000],
    [width, 1080],
    [0, 1080],
  ]);
  return blueprintOf(levelOf([ground, sling(['red', 'red']), ...objects.flat()], { size: [width, 1080] }));
}

async function measure(joints: number, rounds: number) {
  const [plain, breakable] = [curtain(joints), curtain(joints, { breaks_at: 1e6 })];
  const topple = (blueprint: typeof plain) => () =>
    withRun(Run.start(blueprint), (shot) => {
      shot.launch(AIM);
      for (let tick = 0; tick < TICKS; tick++) shot.step();
    });
  const bare = () =>
    bareRapier({ blueprint: plain, birdVelocity: launchVelocity(plain.sling!, AIM), ticks: TICKS });
  const engines = [bare, topple(plain), topple(breakable)];
  const times = engines.map((): number[] => []);
  for (let round = -3; round < rounds; round++) {
    for (const [engine, shoot] of engines.entries()) {
      const time = await millisecondsFor(shoot);
      if (round >= 0) times[engine]!.push(time);
    }
  }
  const [rapier, ours, measured] = times.map(median) as [number, number, number];
  return { joints, rapier, ours, measured };
}

export async function run() {
  await loadPhysics();
  const rows = [await measure(50, 15), await measure(150, 7), await measure(500, 5)];
  printTable(`A 6-second shot among swinging chains, in ms, with Rapier ${RAPIER.version()}`, [
    ['Joints', 'Bare Rapier', 'Topple', '× bare', 'All breakable', '× bare', 'Topple, µs a joint and tick'],
    ...rows.map(({ joints, rapier, ours, measured }) => [
      joints,
      rapier.toFixed(1),
      ours.toFixed(1),
      (ours / rapier).toFixed(2),
      measured.toFixed(1),
      (measured / rapier).toFixed(2),
      ((ours * 1000) / joints / TICKS).toFixed(2),
    ]),
  ]);
  const [small, , large] = rows;
  printVerdict('50 joints within 1.5× of bare Rapier', small!.ours <= small!.rapier * 1.5);
  printVerdict('the same when every joint can break', small!.measured <= small!.rapier * 1.5);
  printVerdict('each of 500 joints costs at most 1.25× each of 50', large!.ours <= small!.ours * 12.5);
  printVerdict('the same when every joint can break', large!.measured <= small!.measured * 12.5);
}
