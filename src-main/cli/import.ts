import { Option } from 'commander';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import {
  IMPORT_BATCH,
  SIZE_TABLES,
  type ImportedFile,
  type SizeTable,
} from '../../src-shared/api/exchange.ts';
import { plural } from '../../src-shared/model/problem.ts';
import { importFiles } from '../exchange/import.ts';
import { readBytes } from '../files/bytes.ts';
import { kindOf } from '../files/paths.ts';
import { Project } from '../project/project.ts';
import { EXIT, warn, type CommandDefinition } from './command.ts';
import { showProgress } from './progress.ts';

/** A folder stands for the XML files under it: a command line cannot hold thousands of names on every system. */
async function filesAt(path: string): Promise<string[]> {
  if ((await kindOf(path)) !== 'folder') return [path];
  const names = (await readdir(path, { recursive: true })).filter((name) => /\.xml$/i.test(name));
  return names.length > 0 ? names.sort().map((name) => join(path, name)) : [path];
}

export const importCommand: CommandDefinition = (program, finish) => {
  program
    .command('import')
    .description('add Science Birds levels to a project, making it if need be')
    .argument('<file...>', 'XML files, or folders of them')
    .requiredOption('--out <dir>', 'the project')
    .addOption(
      new Option('--sizes <table>', 'which build of the game the levels were made for')
        .choices(SIZE_TABLES)
        .default('auto'),
    )
    .action(async (paths: string[], { out, sizes }: { out: string; sizes: SizeTable }) => {
      const sources = (await Promise.all(paths.map(filesAt)))
        .flat()
        .map((file) => ({ file, read: () => readBytes(file) }));
      const project = await Project.openOrCreate(out);
      const files: ImportedFile[] = [];
      while (files.length < sources.length) {
        showProgress({
          label: `Imported ${files.length} of ${sources.length}`,
          share: files.length / sources.length,
        });
        const batch = await importFiles(
          project,
          sources.slice(files.length, files.length + IMPORT_BATCH),
          sizes,
        );
        files.push(
          ...batch.map((result) => ({ ...result, scene: result.scene && join(project.root, result.scene) })),
        );
      }

      warn(files.flatMap(({ warnings }) => warnings));
      const failed = files.filter(({ error }) => error !== null);
      for (const { error } of failed) process.stderr.write(`error: ${error}\n`);
      finish({
        exit: failed.length > 0 ? EXIT.badInput : EXIT.done,
        json: { ok: failed.length === 0, files },
        lines: [
          `Imported ${files.length - failed.length} of ${plural(files.length, 'file')} into ${project.root}`,
        ],
      });
    });
};
