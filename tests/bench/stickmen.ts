import type { Action, SceneObject } from '../../src-shared/model/scene.ts';
import { blueprintOf } from '../../src-shared/sim/blueprint.ts';
import { loadPhysics, Run } from '../../src-shared/sim/run.ts';
import { block, GROUND_Y, levelOf } from '../support/levels.ts';
import { land, man, runTo, walkTo } from '../support/behaviours.ts';
import { median, printTable, printVerdict } from './report.ts';

const PLOTS = 20;
const PLOT_WIDTH = 800;
const [TICKS_A_TURN, WARM_UP_TURNS, TURNS] = [20, 10, 40];

/** Each plot has ten props: a stone tower of eight that blocks, and two planks to walk over. */
function props(): SceneObject[] {
  return Array.from({ length: PLOTS }, (_, plot) => [
    ...Array.from({ length: 8 }, (_unused, floor) =>
      block(
        `tower${plot}.${floor}`,
        [plot * PLOT_WIDTH + 700, GROUND_Y - 30 - 60 * floor],
        [60, 60],
        'stone',
      ),
    ),
    ...[250, 450].map((x) => block(`plank${plot}.${x}`, [plot * PLOT_WIDTH + x, GROUND_Y - 8], [120, 16])),
  ]).flat();
}

/** They walk and run to and fro over the planks, up to the tower. */
function stickmen(count: number): SceneObject[] {
  return Array.from({ length: count }, (_, index) => {
    const left = (index % PLOTS) * PLOT_WIDTH;
    const go = index % 3 === 0 ? runTo : walkTo;
    const laps: Action[] = Array.from({ length: 6 }, () => [go(left + 650), go(left + 60)]).flat();
    return man(left + 40 + 12 * Math.floor(index / PLOTS), laps, { stage_object_id: `man${index}` });
  });
}

function startRun(count: number, sleeping: boolean): Run {
  const width = PLOTS * PLOT_WIDTH;
  const level = levelOf(
    [
      land([
        [0, GROUND_Y],
        [width, GROUND_Y],
      ]),
      ...props(),
      ...stickmen(count),
    ],
    { size: [width, 1080] },
  );
  return Run.start(blueprintOf(level), { sleeping });
}

function microsecondsATick(played: Run): number {
  const start = performance.now();
  for (let tick = 0; tick < TICKS_A_TURN; tick++) played.step();
  return ((performance.now() - start) * 1000) / TICKS_A_TURN;
}

export async function run() {
  await loadPhysics();
  const rows = [false, true].map((sleeping) => {
    // They take short turns, so that a slow moment of the machine falls on all three.
    const runs = [0, 20, 200].map((count) => startRun(count, sleeping));
    const turns = Array.from({ length: WARM_UP_TURNS + TURNS }, () => runs.map(microsecondsATick)).slice(
      WARM_UP_TURNS,
    );
    for (const played of runs) played.free();
    const [none, few, many] = runs.map((_, column) => median(turns.map((turn) => turn[column]!))) as [
      number,
      number,
      number,
    ];
    return { sleeping, none, few, many, each: [(few - none) / 20, (many - none) / 200] as const };
  });
  printTable(`A tick with 200 props, in µs (median of ${TURNS} turns of ${TICKS_A_TURN} ticks)`, [
    ['props', 'no stickmen', '20', 'ratio', '200', 'each of 20', 'each of 200'],
    ...rows.map(({ sleeping, none, few, many, each }) => [
      sleeping ? 'asleep' : 'awake',
      ...[none, few].map(Math.round),
      (few / none).toFixed(2),
      Math.round(many),
      ...each.map((cost) => cost.toFixed(1)),
    ]),
  ]);
  for (const { sleeping, none, few } of rows)
    printVerdict(`20 stickmen at most 2× with the props ${sleeping ? 'asleep' : 'awake'}`, few <= 2 * none);
  printVerdict(
    'linear: each of 200 costs at most 1.25× each of 20',
    rows.every(({ each }) => each[1] <= 1.25 * each[0]),
  );
}
