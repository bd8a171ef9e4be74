import { Option } from 'commander';
import { basename, resolve } from 'node:path';
import { STARTS, type Start } from '../../src-shared/api/projects.ts';
import { entriesOf } from '../../src-shared/model/manifest.ts';
import { createStarterProject } from '../project/starter.ts';
import { EXIT, type CommandDefinition } from './command.ts';

export const newCommand: CommandDefinition = (program, finish) => {
  program
    .command('new')
    .description('make a project with one level, or from a bundled game')
    .argument('<dir>')
    .option('--name <text>', "the pack's name (default: the folder's)")
    .addOption(new Option('--from <start>', 'what it begins as').choices(STARTS).default('blank'))
    .action(async (dir: string, { name, from }: { name?: string; from: Start }) => {
      const project = await createStarterProject(dir, name ?? basename(resolve(dir)), from);
      const levels = entriesOf((await project.manifest()).value).map(({ file }) => file);
      finish({
        exit: EXIT.done,
        json: { ok: true, project: project.root, levels },
        lines: [`Created ${project.root}`, `Open it with: topple edit ${JSON.stringify(dir)}`],
      });
    });
};
