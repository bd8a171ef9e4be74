import {
  cautionsOf,
  difficultyOf,
  gradeOf,
  HARDEST,
  measure,
  percent,
  RANDOM_GAMES,
  type DifficultyMetrics,
} from '../../src-shared/analysis/difficulty.ts';
import { FLUKE_BELOW, FORGIVENESS_REPLAYS } from '../../src-shared/analysis/forgiveness.ts';
import { MAX_SEED } from '../../src-shared/analysis/generate/request.ts';
import { checkIdle } from '../../src-shared/analysis/idle.ts';
import { describeLoad, findLoads, type Loads } from '../../src-shared/analysis/load-bearing.ts';
import { explainNoWin } from '../../src-shared/analysis/no-win.ts';
import type { Work } from '../../src-shared/analysis/pool.ts';
import { missingForGame, proofFreshness } from '../../src-shared/analysis/proof.ts';
import { randomWinRate } from '../../src-shared/analysis/random-play.ts';
import { MAPPED_SHOTS } from '../../src-shared/analysis/shot-map.ts';
import { displacesDesigner, solve, type Solved } from '../../src-shared/analysis/solve.ts';
import { withWin } from '../../src-shared/analysis/stars.ts';
import { withFigures } from '../../src-shared/analysis/stored-figures.ts';
import { notesOn } from '../../src-shared/analysis/win-notes.ts';
import { sameData } from '../../src-shared/model/json.ts';
import { objectLabel } from '../../src-shared/model/naming.ts';
import { counted, nounsOf } from '../../src-shared/model/nouns.ts';
import { isJoint } from '../../src-shared/model/objects/joint.ts';
import { plural } from '../../src-shared/model/problem.ts';
import { slingshotOf, type Level, type Nouns } from '../../src-shared/model/scene.ts';
import { blueprintOf } from '../../src-shared/sim/blueprint.ts';
import { SCENE } from '../documents/formats.ts';
import { saveDocument } from '../documents/store.ts';
import { refused } from '../failure.ts';
import type { LoadedLevel } from '../project/resources.ts';
import { withWorkers } from '../workers/thread-pool.ts';
import { EXIT, openScene, type CommandDefinition, type Report } from './command.ts';
import { goalLines, goalsJson } from './goal-report.ts';
import { reportIdle } from './idle-report.ts';
import { budgetOption, wholeNumber, workersOption } from './options.ts';
import { showProgress } from './progress.ts';
import { firstShotMap, noteLines, notesJson } from './win-report.ts';

interface Options {
  budget: number;
  games: number;
  seed: number;
  map: boolean;
  save?: boolean;
  workers?: number;
}

/** Text shows this many blocks; JSON has them all. */
const BLOCKS_SHOWN = 10;

const UNMEASURED = { forgiveness: 0, random_win_rate: 0, difficulty: null, fluke: false, shots: [] };

const luckLine = (rate: number, games: number): string =>
  `Random player  ${percent(rate)} of ${plural(games, 'game')} won`;

function winLines(figures: DifficultyMetrics, games: number, nouns: Nouns): string[] {
  const difficulty = difficultyOf(figures);
  return [
    `Winnable with ${figures.birdsUsed} of ${counted(figures.birds, nouns.projectile)}.`,
    `Difficulty     ${difficulty.toFixed(1)} of ${HARDEST} (${gradeOf(difficulty).toLowerCase()})`,
    `Forgiveness    ${percent(figures.forgiveness)} of ${FORGIVENESS_REPLAYS} replays with aiming error still win`,
    luckLine(figures.randomWinRate, games),
    ...noteLines(cautionsOf(figures, nouns)),
  ];
}

async function saveFigures(
  level: LoadedLevel,
  file: string,
  win: Solved,
  figures: DifficultyMetrics,
): Promise<void> {
  if (displacesDesigner(level, win))
    throw refused(
      `${file} holds a designer's own proof, which no longer wins. "topple solve --save --force" replaces it.`,
    );
  const scene = withWin(level.scene, { ...win, proof: withFigures(win.proof, level, figures) });
  await saveDocument(SCENE, file, scene, level.revision);
}

async function reportGame(
  level: LoadedLevel,
  file: string,
  { budget, games, seed, map, save = false }: Options,
  work: Work,
): Promise<Report> {
  const missing = missingForGame(level);
  if (missing) {
    const { outcome } = await checkIdle(blueprintOf(level), work);
    return {
      // As in `verify`, only a level with a slingshot has to be winnable.
      exit: slingshotOf(level.scene) ? EXIT.checkFailed : EXIT.done,
      json: { result: 'not_found', ...UNMEASURED, idle_outcome: outcome, reason: missing },
      lines: [`There is no game to measure. ${missing}`],
    };
  }
  const mappedWins = map && budget >= MAPPED_SHOTS ? firstShotMap(level, work) : undefined;
  // A seed other than 0 asks for new samples of the scene's own proof, and --save for its figures, so neither replaces it.
  const solution = await solve(level, work, budget, undefined, { mappedWins, keepProof: seed !== 0 || save });
  if (solution.result === 'idle')
    return reportIdle(solution.idle, level, { ...UNMEASURED, ...goalsJson(solution.unplayed) });
  if (solution.result === 'not_found') {
    const rate = await randomWinRate(blueprintOf(level), games, work, seed);
    const { unmet, advice } = await explainNoWin(level, solution.best.shots, work);
    return {
      exit: EXIT.checkFailed,
      json: {
        result: 'not_found',
        ...UNMEASURED,
        random_win_rate: rate,
        idle_outcome: null,
        ...goalsJson(solution.best),
        advice,
      },
      lines: [
        `No win found in ${plural(solution.shotsTried, 'shot')}.`,
        ...unmet,
        ...advice,
        luckLine(rate, games),
      ],
    };
  }
  const best = solution.better ?? solution;
  const figures = await measure(level, best, work, { games, seed });
  if (save) await saveFigures(level, file, best, figures);
  const { proof: stored } = level.scene;
  const isNew =
    stored !== undefined && !sameData(stored.shots, best.proof.shots) && proofFreshness(level) === 'current';
  const keeping = `topple solve ${map ? '--map ' : ''}--save${stored?.by === 'designer' ? ' --force' : ''}`;
  return {
    exit: EXIT.done,
    json: {
      result: 'won',
      forgiveness: figures.forgiveness,
      random_win_rate: figures.randomWinRate,
      difficulty: difficultyOf(figures),
      fluke: figures.forgiveness < FLUKE_BELOW,
      shots: best.proof.shots,
      ...(best.proof.orders && { orders: best.proof.orders }),
      ...notesJson(best),
      ...goalsJson(best),
      idle_outcome: null,
      saved: save,
    },
    lines: [
      ...winLines(figures, games, nounsOf(level)),
      ...goalLines(best.goals, level),
      ...noteLines(notesOn(best, nounsOf(level))),
      ...(save ? ['The proof and its figures are saved in the scene.'] : []),
      ...(isNew && !save
        ? [`These figures are for a better win than the scene's proof. "${keeping}" keeps it.`]
        : []),
    ],
  };
}

function reportLoads(
  { scene, ...catalogue }: Level,
  { loads, leftOut, unstable }: Loads,
): Omit<Report, 'exit'> {
  const bearing = loads.filter(({ falls }) => falls.length > 0);
  const noun = scene.objects.some(isJoint) ? 'part' : 'block';
  const nameOf = (id: string): string =>
    objectLabel(
      scene.objects.find((object) => object.stage_object_id === id)!,
      catalogue,
    );
  return {
    json: {
      load_bearing: bearing.map(({ id }) => id),
      loads: bearing.map(({ id, falls }) => ({ id, falls })),
      blocks_not_tried: leftOut,
      unstable,
    },
    lines: [
      `Load-bearing   ${bearing.length} of ${plural(loads.length, noun)}`,
      ...bearing
        .slice(0, BLOCKS_SHOWN)
        .map(
          (load) => `  ${load.id} (${nameOf(load.id)}) holds up ${describeLoad(load, nounsOf(catalogue))}`,
        ),
      ...(bearing.length > BLOCKS_SHOWN
        ? [`  and ${bearing.length - BLOCKS_SHOWN} more; --json lists them all`]
        : []),
      ...(leftOut > 0
        ? [`The level is large: ${plural(leftOut, noun)} with the least above them went untried.`]
        : []),
      ...(unstable.length > 0
        ? [`Not counted: ${plural(unstable.length, 'piece')} that would fall anyway. Run Settle.`]
        : []),
    ],
  };
}

export const analyzeCommand: CommandDefinition = (program, finish) => {
  program
    .command('analyze')
    .description('measure how hard a level is, and which blocks hold it up')
    .argument('<scene>')
    .addOption(budgetOption('how many shots the bot may try'))
    .option('--games <n>', 'how many games the random player plays', wholeNumber(1, 10_000), RANDOM_GAMES)
    .option(
      '--seed <n>',
      "measures the scene's proof on other samples; 0 gives the editor's",
      wholeNumber(0, MAX_SEED),
      0,
    )
    .option('--no-map', `skip the shot map's ${MAPPED_SHOTS} first shots, as a smaller budget does`)
    .option('--save', 'keep the figures in the scene, with its proof')
    .addOption(workersOption())
    .action(async (scene: string, options: Options) => {
      if (options.save && (options.seed !== 0 || options.games !== RANDOM_GAMES))
        throw refused("--save keeps the editor's figures, so it cannot go with --seed or --games.");
      const level = await openScene(scene);
      const [game, loads] = await withWorkers(options.workers, async (pool) => {
        const work = { pool, onProgress: showProgress };
        return [
          await reportGame(level, scene, options, work),
          reportLoads(level, await findLoads(blueprintOf(level), work)),
        ] as const;
      });
      finish({
        exit: game.exit,
        json: { ...game.json, seed: options.seed, ...loads.json },
        lines: [...game.lines, ...loads.lines],
      });
    });
};
