import { basename, resolve } from 'node:path';
import { entriesOf } from '../../src-shared/model/manifest.ts';
import { createStarterProject } from '../project/starter.ts';
import { EXIT, type CommandDefinition } from './command.ts';

export const newCommand: CommandDefinition = (program, finish) => {
  program
    .command('new')
    .description('make a project with one level')
    .argument('<dir>')
    .option('--name <text>', "the pack's name (default: the folder's)")
    .action(async (dir: string, { name }: { name?: string }) => {
      const project = await createStarterProject(dir, name ?? basename(resolve(dir)));
      const levels = entriesOf((await project.manifest()).value).map(({ file }) => file);
      finish({
        exit: EXIT.done,
        json: { ok: true, project: project.root, levels },
        lines: [`Created ${project.root}`, `Open it with: topple edit ${JSON.stringify(dir)}`],
      });
    });
};
