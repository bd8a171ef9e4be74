import { InvalidArgumentError } from 'commander';
import { describeBalance, notesOnSuggestion } from '../../src-shared/analysis/balance/balance-text.ts';
import { balance, type BalanceRequest, type Suggestion } from '../../src-shared/analysis/balance/balance.ts';
import {
  difficultyOf,
  HARDEST,
  percent,
  type DifficultyMetrics,
} from '../../src-shared/analysis/difficulty.ts';
import { displacesDesigner } from '../../src-shared/analysis/solve.ts';
import { parseDecimal } from '../../src-shared/math/scalar.ts';
import { plural } from '../../src-shared/model/problem.ts';
import { SCENE } from '../documents/formats.ts';
import { refused } from '../failure.ts';
import { realPath } from '../files/paths.ts';
import type { LoadedLevel } from '../project/resources.ts';
import { withWorkers } from '../workers/thread-pool.ts';
import { EXIT, openScene, warn, type CommandDefinition } from './command.ts';
import { wholeNumber, workersOption } from './options.ts';
import { showProgress } from './progress.ts';
import { writeOut } from './write-out.ts';

interface Options {
  difficulty?: number | 'easier' | 'harder';
  cheapWin: boolean;
  apply?: number;
  out?: string;
  force?: boolean;
  workers?: number;
}

function parseDifficulty(text: string): Options['difficulty'] {
  if (text === 'easier' || text === 'harder') return text;
  const number = parseDecimal(text);
  if (number !== null && number >= 0 && number <= HARDEST) return number;
  throw new InvalidArgumentError(`Expected a number from 0 to ${HARDEST}, or easier or harder.`);
}

function requestOf({ difficulty, cheapWin, apply, out }: Options): BalanceRequest {
  if ((difficulty === undefined) === cheapWin) throw refused('Give either --difficulty or --no-cheap-win.');
  if ((apply === undefined) !== (out === undefined)) throw refused('--apply and --out go together.');
  return difficulty ?? 'no_cheap_win';
}

function figuresJson(figures: DifficultyMetrics): object {
  return {
    difficulty: difficultyOf(figures),
    forgiveness: figures.forgiveness,
    random_win_rate: figures.randomWinRate,
  };
}

function changeLine(before: DifficultyMetrics, after: DifficultyMetrics): string {
  const pair = (text: (figures: DifficultyMetrics) => string): string => `${text(before)} → ${text(after)}`;
  return [
    `difficulty ${pair((figures) => difficultyOf(figures).toFixed(1))}`,
    `forgiveness ${pair(({ forgiveness }) => percent(forgiveness))}`,
    `random play ${pair(({ randomWinRate }) => percent(randomWinRate))}`,
  ].join(', ');
}

async function write(
  level: LoadedLevel,
  source: string,
  { level: { scene } }: Suggestion,
  out: string,
  force = false,
): Promise<void> {
  if (displacesDesigner(level, { proof: scene.proof! })) {
    const loss = `The designer's own proof in ${source} does not win after this change`;
    if (!force && (await realPath(source)) === (await realPath(out)))
      throw refused(`${loss}. Add --force to replace it with the bot's.`);
    warn([`${loss}, so ${out} has the bot's.`]);
  }
  await writeOut({ format: SCENE, document: scene, source, revision: level.revision }, out);
}

export const balanceCommand: CommandDefinition = (program, finish) => {
  program
    .command('balance')
    .description('suggest small edits that make a level easier or harder')
    .argument('<scene>')
    .option(
      '--difficulty <n>',
      `the difficulty to reach, from 0 to ${HARDEST}, or easier or harder`,
      parseDifficulty,
    )
    .option('--no-cheap-win', 'remove a win that takes only one shot')
    .option('--apply <k>', 'the suggestion to write, counting from 1', wholeNumber(1, 3))
    .option('--out <file>', 'where to write it; it may be the scene itself')
    .option('--force', "let it replace a designer's own proof in the scene itself")
    .addOption(workersOption())
    .action(async (scene: string, options: Options) => {
      const { apply, out, force, workers } = options;
      const request = requestOf(options);
      const [level, found] = await withWorkers(workers, async (pool) => {
        const opened = await openScene(scene);
        return [opened, await balance(opened, request, { pool, onProgress: showProgress })] as const;
      });
      const message = describeBalance(found, level);
      if (found.result === 'refused') {
        const json = { result: found.result, before: null, suggestions: [], reason: message };
        return finish({ exit: EXIT.checkFailed, json, lines: [`It cannot be balanced. ${message}`] });
      }
      const { result, before, target, suggestions } = found;
      const chosen = apply === undefined ? undefined : suggestions[apply - 1];
      if (chosen) await write(level, scene, chosen, out!, force);
      const isMissing = apply !== undefined && !chosen;
      const closing = chosen
        ? `Wrote ${out}, with suggestion ${apply}.`
        : isMissing
          ? `Nothing was written: there is no suggestion ${apply} among ${plural(suggestions.length, 'suggestion')}.`
          : suggestions.length > 0 && 'Give --apply 1 --out FILE to write the first.';
      finish({
        exit: result === 'nothing_found' || isMissing ? EXIT.checkFailed : EXIT.done,
        json: {
          result,
          target,
          before: figuresJson(before),
          suggestions: suggestions.map((suggestion) => ({
            summary: suggestion.summary,
            after: figuresJson(suggestion.after),
            edits: suggestion.edits.map(({ kind, id }) => ({ kind, id })),
            notes: notesOnSuggestion(suggestion, target),
          })),
          applied: chosen ? apply : null,
          ...(result !== 'suggested' && { reason: message }),
        },
        lines: [
          message,
          ...suggestions.flatMap((suggestion, index) => [
            `  ${index + 1}. ${suggestion.summary}`,
            ...[changeLine(before, suggestion.after), ...notesOnSuggestion(suggestion, target)].map(
              (line) => `     ${line}`,
            ),
          ]),
          ...(closing ? [closing] : []),
        ],
      });
    });
};
