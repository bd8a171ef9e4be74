import { Option } from 'commander';
import { readdir } from 'node:fs/promises';
import { dirname, join, win32 } from 'node:path';
import { IMPORT_BATCH, type ImportChoices, type ImportedFile } from '../../src-shared/api/import.ts';
import { plural } from '../../src-shared/model/problem.ts';
import { decodeText } from '../documents/decode.ts';
import { ProjectImport, type ImportSource } from '../exchange/import.ts';
import type { ReadBeside } from '../exchange/importer.ts';
import { IMPORT_OPTIONS, importerFor, IMPORTERS } from '../exchange/importers.ts';
import { readBytes } from '../files/bytes.ts';
import { kindOf, pathInside } from '../files/paths.ts';
import { Project } from '../project/project.ts';
import { EXIT, warn, type CommandDefinition } from './command.ts';
import { showProgress } from './progress.ts';

/** Expands a folder to the level files under it, since not every system's command line can hold thousands of names. */
async function filesAt(path: string): Promise<string[]> {
  if ((await kindOf(path)) !== 'folder') return [path];
  const files: string[] = [];
  for (const name of (await readdir(path, { recursive: true })).sort())
    if (await isLevel(join(path, name))) files.push(join(path, name));
  return files.length > 0 ? files : [path];
}

async function isLevel(file: string): Promise<boolean> {
  const importer = importerFor(file);
  if (!importer?.mark) return importer !== undefined;
  const text = await readBytes(file)
    .then((bytes) => decodeText(bytes, file))
    .catch(() => '');
  return importer.mark.test(text);
}

/** Looks only in the level's own folder and below, by the path given and then by its last part. */
function besideOf(file: string): ReadBeside {
  return async (name) => {
    for (const relative of [name.replaceAll('\\', '/'), win32.basename(name)]) {
      const path = await pathInside(dirname(file), relative).catch(() => null);
      if (path && (await kindOf(path)) === 'file') return readBytes(path, name);
    }
    return null;
  };
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** On a stop signal, it adds the levels written so far to the manifest, and then exits as the signal would have. */
async function importAll(job: ProjectImport, sources: ImportSource[]): Promise<ImportedFile[]> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const stop = (name: NodeJS.Signals): void => stopping.abort(name);
  for (const name of STOP_SIGNALS) process.once(name, stop);
  const results: ImportedFile[] = [];
  while (results.length < sources.length && !signal.aborted) {
    showProgress({
      label: `Imported ${results.length} of ${sources.length}`,
      share: results.length / sources.length,
    });
    results.push(...(await job.add(sources.slice(results.length, results.length + IMPORT_BATCH), signal)));
  }
  for (const name of STOP_SIGNALS) process.off(name, stop);
  if (signal.aborted) {
    warn([
      `Stopped after ${results.length} of ${plural(sources.length, 'file')}. Run it again for the rest.`,
    ]);
    process.kill(process.pid, signal.reason as NodeJS.Signals);
  }
  return results;
}

export const importCommand: CommandDefinition = (program, finish) => {
  const names = IMPORTERS.map(({ name }) => name).join(' or ');
  const extensions = IMPORTERS.flatMap((importer) => importer.extensions).join(' or ');
  const command = program
    .command('import')
    .description(`add ${names} levels to a project, making it if need be`)
    .argument('<file...>', `${extensions} files, or folders of them`)
    .requiredOption('--out <dir>', 'the project');
  for (const { key, flag, choices } of IMPORT_OPTIONS) {
    const values = choices.map(({ value }) => value);
    command.addOption(
      new Option(`--${key} <${flag.argument}>`, flag.help).choices(values).default(values[0]),
    );
  }
  command.action(async (paths: string[], { out, ...chosen }: { out: string } & ImportChoices) => {
    const sources = (await Promise.all(paths.map(filesAt)))
      .flat()
      .map((file) => ({ file, read: () => readBytes(file), beside: besideOf(file) }));
    const project = await Project.openOrCreate(out);
    const results = await importAll(await ProjectImport.start(project, chosen), sources);

    warn(results.flatMap(({ warnings }) => warnings));
    const failed = results.filter(({ error }) => error !== null);
    for (const { error } of failed) process.stderr.write(`error: ${error}\n`);
    const files = results.map(({ revision, choices, ...result }) => ({
      ...result,
      ...Object.fromEntries(IMPORT_OPTIONS.map(({ key }) => [key, choices[key] ?? null])),
      scene: result.scene && join(project.root, result.scene),
      already_imported: result.scene !== null && revision === null,
    }));
    const repeated = files.filter((file) => file.already_imported).length;
    finish({
      exit: failed.length > 0 ? EXIT.badInput : EXIT.done,
      json: { ok: failed.length === 0, files },
      lines: [
        `Imported ${files.length - failed.length} of ${plural(files.length, 'file')} into ${project.root}`,
        ...(repeated > 0 ? [`Left ${plural(repeated, 'level')} alone that an earlier import had made.`] : []),
      ],
    });
  });
};
