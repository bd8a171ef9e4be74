import type { Action, SceneObject } from '../../src-shared/model/scene.ts';
import { blueprintOf } from '../../src-shared/sim/blueprint.ts';
import { loadPhysics, Run, withRun } from '../../src-shared/sim/run.ts';
import { block, GROUND_Y, levelOf } from '../support/levels.ts';
import { land, man, runTo, walkTo } from '../support/story.ts';
import { median, printTable, printVerdict } from './report.ts';

const PLOTS = 20;
const PLOT_WIDTH = 800;
const [WARM_UP_TICKS, TIMED_TICKS, ROUNDS] = [90, 300, 7];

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

function microsecondsATick(count: number, sleeping: boolean): number {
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
  return withRun(Run.start(blueprintOf(level), { sleeping }), (played) => {
    for (let tick = 0; tick < WARM_UP_TICKS; tick++) played.step();
    const start = performance.now();
    for (let tick = 0; tick < TIMED_TICKS; tick++) played.step();
    return ((performance.now() - start) * 1000) / TIMED_TICKS;
  });
}

export async function run() {
  await loadPhysics();
  const counts = [0, 20, 200];
  const rows = [false, true].map((sleeping) => {
    const rounds = Array.from({ length: ROUNDS }, () =>
      counts.map((count) => microsecondsATick(count, sleeping)),
    );
    const [none, few, many] = counts.map((_, column) => median(rounds.map((round) => round[column]!))) as [
      number,
      number,
      number,
    ];
    return { sleeping, none, few, many, each: [(few - none) / 20, (many - none) / 200] as const };
  });
  printTable(`A tick with 200 props, in µs (median of ${ROUNDS} runs of ${TIMED_TICKS} ticks)`, [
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
