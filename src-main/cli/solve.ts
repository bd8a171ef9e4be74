import { cheapWinCautions, percent } from '../../src-shared/analysis/difficulty.ts';
import { describeFault, figureFaults } from '../../src-shared/analysis/figure-faults.ts';
import { FLUKE_BELOW } from '../../src-shared/analysis/forgiveness.ts';
import type { Attempt } from '../../src-shared/analysis/jobs/play.ts';
import { explainNoWin, type NoWinReport } from '../../src-shared/analysis/no-win.ts';
import { missingForGame } from '../../src-shared/analysis/proof.ts';
import { displacesDesigner, solve, type Solved, type Unsolved } from '../../src-shared/analysis/solve.ts';
import { typedStars, withWin } from '../../src-shared/analysis/stars.ts';
import { formatScore, formatScores } from '../../src-shared/model/format-score.ts';
import { nameSome } from '../../src-shared/model/naming.ts';
import { notesOn } from '../../src-shared/analysis/win-notes.ts';
import { counted, nounsOf } from '../../src-shared/model/nouns.ts';
import { describeInputs } from '../../src-shared/model/orders.ts';
import { plural } from '../../src-shared/model/problem.ts';
import { slingshotOf, type Level, type Shot } from '../../src-shared/model/scene.ts';
import { SCENE } from '../documents/formats.ts';
import { saveDocument } from '../documents/store.ts';
import { refused } from '../failure.ts';
import { inlinePool, withWorkers } from '../workers/thread-pool.ts';
import { EXIT, openScene, warn, type CommandDefinition, type Report } from './command.ts';
import { goalLines, goalsJson } from './goal-report.ts';
import { reportIdle } from './idle-report.ts';
import { budgetOption, workersOption } from './options.ts';
import { showNews, showProgress } from './progress.ts';
import { firstShotMap, noteLines, notesJson } from './win-report.ts';

interface Options {
  budget: number;
  workers?: number;
  save?: boolean;
  force?: boolean;
  map?: boolean;
}

function shotLines(shots: Shot[]): string[] {
  return shots.map(
    ({ angle, power, ability_at: tap, wait }, index) =>
      `  ${index + 1}. ${wait ? `wait ${wait} s, ` : ''}angle ${angle}°, power ${power}${tap === null ? '' : `, tap at ${tap} s`}`,
  );
}

function announceWin({ shots, score }: Attempt, level: Level): void {
  showNews(`First win: ${counted(shots.length, nounsOf(level).projectile)}, score ${formatScore(score)}.`);
}

function reportWin(solution: Solved, level: Level, saved: boolean): Report {
  const { scene } = level;
  const nouns = nounsOf(level);
  const { result, proof, stars: measured, forgiveness, shotsTried } = solution;
  const { shots, orders, score, hash } = proof;
  const typed = typedStars(scene);
  const birds = slingshotOf(scene)!.birds.length;
  return {
    exit: EXIT.done,
    json: {
      result,
      shots,
      ...(orders && { orders }),
      score,
      shots_tried: shotsTried,
      hash,
      stars: typed ?? measured,
      measured_stars: measured,
      forgiveness,
      ...notesJson(solution),
      ...goalsJson(solution),
      idle_outcome: null,
      saved,
    },
    lines: [
      `Winnable with ${describeInputs(proof, level)}: score ${formatScore(score)}, after trying ${plural(shotsTried, 'shot')}.`,
      ...shotLines(shots),
      ...goalLines(solution.goals, level),
      typed
        ? `Stars at ${formatScores(typed)}, as typed. Measured, they would be ${formatScores(measured)}.`
        : `Stars at ${formatScores(measured)}.`,
      `${percent(forgiveness)} of replays with a little aiming error still win${forgiveness < FLUKE_BELOW ? ', so this win is a fluke' : ''}.`,
      ...noteLines([
        ...cheapWinCautions({ birdsUsed: shots.length, birds }, nouns),
        ...notesOn(solution, nouns),
      ]),
      ...(solution.better ? ['Give --save --force to put it in place of yours.'] : []),
      saved ? 'The proof is saved in the scene.' : 'Give --save to keep the proof in the scene.',
    ],
  };
}

function reportNoWin(
  { result, best, shotsTried, idle }: Unsolved,
  { survivors, unmet, advice }: NoWinReport,
  level: Level,
): Report {
  const { shots, score, hash, pigsLeft } = best;
  const missing = missingForGame(level);
  const what =
    unmet.length > 0 ? plural(survivors.length, 'object') : counted(survivors.length, nounsOf(level).target);
  const standing =
    survivors.length > 0 && survivors.every(({ fate }) => fate !== 'harmed' && fate !== 'lost');
  const left = standing ? ` left ${what} (${nameSome(survivors.map(({ id }) => id))})` : '';
  const search = [
    `No win found in ${plural(shotsTried, 'shot')}. The best attempt${left}:`,
    ...shotLines(shots),
    ...unmet,
    ...advice,
  ];
  return {
    exit: EXIT.checkFailed,
    json: {
      result,
      shots,
      score,
      shots_tried: shotsTried,
      hash,
      pigs_left: pigsLeft,
      ...goalsJson(best),
      idle_outcome: idle.outcome,
      survivors,
      ...(missing ? { reason: missing } : { advice }),
    },
    lines: missing ? [`No win found. ${missing}`] : search,
  };
}

export const solveCommand: CommandDefinition = (program, finish) => {
  program
    .command('solve')
    .description('let the bot look for a win')
    .argument('<scene>')
    .addOption(budgetOption('how many shots it may try'))
    .addOption(workersOption())
    .option('--map', "also try the shot map's 640 first shots for a cheaper win")
    .option('--save', 'keep the proof and stars in the scene')
    .option('--force', "with --save, replace a designer's own proof")
    .action(async (scene: string, { budget, workers, save = false, force, map }: Options) => {
      // The threads start up while the file is read and checked.
      const [level, found] = await withWorkers(workers, async (pool) => {
        const opened = await openScene(scene);
        const work = { pool, onProgress: showProgress };
        const mappedWins = map ? firstShotMap(opened, work) : undefined;
        return [
          opened,
          await solve(opened, work, budget, (win) => announceWin(win, opened), { mappedWins }),
        ] as const;
      });
      const solution = (force && found.result === 'won' && found.better) || found;
      if (solution.result === 'idle') {
        const { score, hash, pigsLeft } = solution.unplayed;
        return finish(
          reportIdle(solution.idle, level, {
            shots: [],
            score,
            shots_tried: 0,
            hash,
            pigs_left: pigsLeft,
            ...goalsJson(solution.unplayed),
          }),
        );
      }
      if (solution.result === 'not_found') {
        const why = await explainNoWin(level, solution.best.shots, { pool: inlinePool() });
        return finish(reportNoWin(solution, why, level));
      }
      if (save && !force && displacesDesigner(level, solution)) {
        throw refused(
          `The bot won, but ${scene} holds a designer's own proof, which no longer wins. Add --force to replace it.`,
        );
      }
      const proved = { ...level, scene: withWin(level.scene, solution) };
      warn(figureFaults(proved, solution.proof).map(describeFault));
      if (save) await saveDocument(SCENE, scene, proved.scene, level.revision);
      finish(reportWin(solution, level, save));
    });
};
