import { difficultyOf, percent } from '../../src-shared/analysis/difficulty.ts';
import { proofFreshness } from '../../src-shared/analysis/proof.ts';
import { storedFigures } from '../../src-shared/analysis/stored-figures.ts';
import { describeDifference, summariseDiff } from '../../src-shared/model/diff-text.ts';
import { differencesIn, diffScenes } from '../../src-shared/model/diff.ts';
import type { Level } from '../../src-shared/model/scene.ts';
import { projectOf } from '../project/find.ts';
import { Resources } from '../project/resources.ts';
import { EXIT, type CommandDefinition } from './command.ts';
import { printable } from './printable.ts';

interface Figures {
  proof: string;
  difficulty: number | null;
  forgiveness: number | null;
  random_win_rate: number | null;
}

/** Those that are saved with the proof. Nothing is simulated. */
function figuresOf(level: Level): Figures {
  const figures = storedFigures(level);
  return {
    proof: proofFreshness(level),
    difficulty: figures ? difficultyOf(figures) : null,
    forgiveness: figures?.forgiveness ?? null,
    random_win_rate: figures?.randomWinRate ?? null,
  };
}

function figureLines(sides: Figures[]): string[] {
  const line = (
    name: string,
    key: Exclude<keyof Figures, 'proof'>,
    text: (value: number) => string,
  ): string[] =>
    sides[0]![key] === sides[1]![key]
      ? []
      : [
          `${name}: ${sides.map(({ [key]: value }) => (value === null ? 'not measured' : text(value))).join(' → ')}`,
        ];
  return [
    ...(sides[1]!.proof === 'stale' ? ['The proof is stale.'] : []),
    ...line('Difficulty', 'difficulty', (value) => value.toFixed(1)),
    ...line('Forgiveness', 'forgiveness', percent),
    ...line('Random play', 'random_win_rate', percent),
  ];
}

export const diffCommand: CommandDefinition = (program, finish) => {
  program
    .command('diff')
    .description('say what differs between two versions of a level')
    .argument('<old>')
    .argument('<new>')
    .option('--exit-code', 'exit with 1 if they differ')
    .action(async (oldPath: string, newPath: string, { exitCode }: { exitCode?: boolean }) => {
      // Git puts a version in a temporary folder, where it has no props or tuning but those of the other's project.
      const [oldRoot, newRoot] = [await projectOf(oldPath), await projectOf(newPath)];
      const before = await new Resources(oldRoot ?? newRoot, 'forgiving').loadLevel(oldPath);
      const after = await new Resources(newRoot ?? oldRoot, 'forgiving').loadLevel(newPath);
      const diff = diffScenes(before.scene, after.scene);
      const differences = differencesIn(diff);
      const changes = differences.map(
        (each) => describeDifference(each, before, after) + ('id' in each ? ` (${each.id})` : ''),
      );
      const figures = [before, after].map(figuresOf);
      finish({
        exit: exitCode && differences.length > 0 ? EXIT.checkFailed : EXIT.done,
        json: { ...diff, changes, before: figures[0], after: figures[1] },
        lines:
          differences.length > 0
            ? [...changes.map(printable), ...figureLines(figures), `${summariseDiff(diff)}.`]
            : ['They are the same.'],
      });
    });
};
