import { percent } from '../../src-shared/analysis/difficulty.ts';
import { FLUKE_BELOW } from '../../src-shared/analysis/forgiveness.ts';
import type { Attempt } from '../../src-shared/analysis/jobs/play.ts';
import { missingForGame } from '../../src-shared/analysis/proof.ts';
import { displacesDesigner, solve, type Solved, type Unsolved } from '../../src-shared/analysis/solve.ts';
import { plural } from '../../src-shared/model/problem.ts';
import type { Shot } from '../../src-shared/model/scene.ts';
import { SCENE } from '../documents/formats.ts';
import { saveDocument } from '../documents/store.ts';
import { refused } from '../failure.ts';
import { withWorkers } from '../workers/thread-pool.ts';
import { EXIT, openScene, type CommandDefinition, type Report } from './command.ts';
import { reportIdle } from './idle-report.ts';
import { budgetOption, workersOption } from './options.ts';
import { showNews, showProgress } from './progress.ts';

interface Options {
  budget: number;
  workers?: number;
  save?: boolean;
  force?: boolean;
}

function shotLines(shots: Shot[]): string[] {
  return shots.map(
    ({ angle, power, ability_at: tap, wait }, index) =>
      `  ${index + 1}. ${wait ? `wait ${wait} s, ` : ''}angle ${angle}°, power ${power}${tap === null ? '' : `, tap at ${tap} s`}`,
  );
}

function announceWin({ shots, score }: Attempt): void {
  showNews(`First win: ${plural(shots.length, 'bird')}, score ${score}.`);
}

function reportWin(
  { result, proof: { shots, score, hash }, stars, forgiveness, shotsTried }: Solved,
  saved: boolean,
): Report {
  return {
    exit: EXIT.done,
    json: {
      result,
      shots,
      score,
      shots_tried: shotsTried,
      hash,
      stars,
      forgiveness,
      idle_outcome: null,
      saved,
    },
    lines: [
      `Winnable with ${plural(shots.length, 'bird')}: score ${score}, after trying ${plural(shotsTried, 'shot')}.`,
      ...shotLines(shots),
      `Stars at ${stars.join(', ')}.`,
      `${percent(forgiveness)} of replays with a little aiming error still win${forgiveness < FLUKE_BELOW ? ', so this win is a fluke' : ''}.`,
      saved ? 'The proof is saved in the scene.' : 'Give --save to keep the proof in the scene.',
    ],
  };
}

function reportNoWin(
  { result, best: { shots, score, hash, pigsLeft }, shotsTried, idle }: Unsolved,
  missing: string | null,
): Report {
  const search = [
    `No win found in ${plural(shotsTried, 'shot')}. The best attempt left ${plural(pigsLeft, 'pig')}:`,
    ...shotLines(shots),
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
      idle_outcome: idle.outcome,
      ...(missing && { reason: missing }),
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
    .option('--save', 'keep the proof and stars in the scene')
    .option('--force', "with --save, replace a designer's own proof")
    .action(async (scene: string, { budget, workers, save = false, force }: Options) => {
      // The threads start up while the file is read and checked.
      const [level, solution] = await withWorkers(workers, async (pool) => {
        const opened = await openScene(scene);
        return [
          opened,
          await solve(opened, { pool, onProgress: showProgress }, budget, announceWin),
        ] as const;
      });
      if (solution.result === 'idle') {
        const { score, hash, pigsLeft } = solution.unplayed;
        return finish(
          reportIdle(solution.idle, { shots: [], score, shots_tried: 0, hash, pigs_left: pigsLeft }),
        );
      }
      if (solution.result === 'not_found') return finish(reportNoWin(solution, missingForGame(level.scene)));
      if (save && !force && displacesDesigner(level, solution)) {
        throw refused(
          `The bot won, but ${scene} holds a designer's own proof, which no longer wins. Add --force to replace it.`,
        );
      }
      if (save)
        await saveDocument(
          SCENE,
          scene,
          { ...level.scene, proof: solution.proof, stars: solution.stars },
          level.revision,
        );
      finish(reportWin(solution, save));
    });
};
