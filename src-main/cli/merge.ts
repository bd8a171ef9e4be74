import { runMergeDriver } from '../git/merge-driver.ts';
import { EXIT, type CommandDefinition } from './command.ts';

export const mergeCommand: CommandDefinition = (program, finish) => {
  program
    .command('merge')
    .description('merge three versions of a file by permanent id, as a git merge driver')
    .argument('<base>', 'the common ancestor; empty if there is none')
    .argument('<ours>', 'our version, which the result replaces')
    .argument('<theirs>', 'their version')
    .argument('[path]', "the file's place in its project: git's %P")
    .action(async (base: string, ours: string, theirs: string, path: string | undefined) => {
      const { conflicts, lines } = await runMergeDriver({ base, ours, theirs }, path);
      const ok = conflicts.length === 0;
      finish({
        exit: ok ? EXIT.done : EXIT.checkFailed,
        json: { ok, conflicts: conflicts.map(({ place, ours, theirs }) => ({ place, ours, theirs })) },
        lines,
      });
    });
};
