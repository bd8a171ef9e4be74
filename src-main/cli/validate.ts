import { basename, dirname, join } from 'node:path';
import { unknownEventRecipes, unknownRuleRecipes } from '../../src-shared/feel/book.ts';
import { unknownNameText } from '../../src-shared/model/cast-uses.ts';
import {
  ARTWORK_FILE,
  FEEL_FILE,
  MANIFEST_FILE,
  recipeFile,
  resourcePath,
  TUNING_FILE,
  WORDS_FILE,
} from '../../src-shared/model/file-names.ts';
import { entriesOf } from '../../src-shared/model/manifest.ts';
import { mediaOfEpisodes } from '../../src-shared/model/pack-artwork.ts';
import { describeProblem, messageOf, type Finding, type Problem } from '../../src-shared/model/problem.ts';
import { objectsOfType, slingshotOf, type Scene } from '../../src-shared/model/scene.ts';
import { isDefined } from '../../src-shared/model/tuning.ts';
import { projectileWarnings } from '../../src-shared/words/faults.ts';
import { ARTWORK, FEEL, MANIFEST, PROP, SCENE, TUNING, WORDS } from '../documents/formats.ts';
import { recogniseFormat } from '../documents/recognise.ts';
import { loadDocument } from '../documents/store.ts';
import { invalid, problemsOf } from '../failure.ts';
import { asSpeltOnDisk, kindOf } from '../files/paths.ts';
import { checkArtwork, checkMedia } from '../project/artwork-file.ts';
import { knownRecipeNames, recipeNamesIn } from '../project/feel-files.ts';
import { folderWarnings, unlistedScenes } from '../project/folder-checks.ts';
import { idsUnder, projectOf } from '../project/find.ts';
import { Project } from '../project/project.ts';
import { STRUCTURES_FOLDER } from '../project/library.ts';
import { loadLevelFile, Resources } from '../project/resources.ts';
import { EXIT, type CommandDefinition, type Report } from './command.ts';
import { withZippedPacks } from './zipped-packs.ts';

interface FileReport {
  file: string;
  ok: boolean;
  errors: Problem[];
  warnings: Problem[];
}

async function fileIn(folder: string, id: string): Promise<string> {
  return join(folder, await asSpeltOnDisk(folder, resourcePath(id)));
}

async function manifestWarnings(file: string): Promise<Problem[]> {
  const { value, warnings, locate } = await loadDocument(MANIFEST, file);
  for (const { file: level } of entriesOf(value)) {
    if (await kindOf(await fileIn(dirname(file), level))) continue;
    warnings.push({ file, message: `The level ${level} is listed but does not exist.` });
  }
  const root = dirname(file);
  return [
    ...warnings,
    ...locate((await checkMedia(root, mediaOfEpisodes(value.episodes))).faults),
    ...(await folderWarnings(root, value)).map((problem) => ({ ...problem, file: join(root, problem.file) })),
  ];
}

async function artworkWarnings(file: string): Promise<Problem[]> {
  return (await checkArtwork(dirname(file), await loadDocument(ARTWORK, file))).warnings;
}

/** Reports extra slingshots. Such a level still opens in the editor, so that it can be fixed. */
function spareSlingshots(scene: Scene): Finding[] {
  const [slings, firing] = [objectsOfType(scene, 'slingshot'), slingshotOf(scene)];
  const message = `The level has ${slings.length} slingshots, and this one never fires. Delete one. If a merge joined two levels, part them.`;
  return slings
    .filter((sling) => sling !== firing)
    .map((sling) => ({ at: ['objects', scene.objects.indexOf(sling)], message }));
}

async function sceneWarnings(file: string): Promise<Problem[]> {
  const { scene, warnings } = await loadLevelFile(file);
  const spare = spareSlingshots(scene);
  if (spare.length > 0) throw invalid((await loadDocument(SCENE, file)).locate(spare));
  const unknown = unknownRuleRecipes(scene.rules, await knownRecipeNames(await projectOf(file)));
  return unknown.length === 0
    ? warnings
    : [...warnings, ...(await loadDocument(SCENE, file)).locate(unknown)];
}

async function feelWarnings(file: string): Promise<Problem[]> {
  const { value, warnings, locate } = await loadDocument(FEEL, file);
  return [...warnings, ...locate(unknownEventRecipes(value, await knownRecipeNames(await projectOf(file))))];
}

async function wordWarnings(file: string): Promise<Problem[]> {
  const { value, warnings, locate } = await loadDocument(WORDS, file);
  const tuning = await new Resources(await projectOf(file), 'forgiving').tuning();
  return [...warnings, ...locate(projectileWarnings(value, tuning))];
}

async function propWarnings(file: string): Promise<Problem[]> {
  const { value, warnings, locate } = await loadDocument(PROP, file);
  const resources = new Resources(await projectOf(file));
  const tuning = await resources.tuning().catch(() => null);
  // A broken tuning.json has its own report, and says nothing about this file.
  if (tuning && !isDefined(tuning, 'materials', value.material))
    throw invalid(
      locate([{ at: ['material'], message: unknownNameText(tuning, 'materials', value.material) }]),
    );
  return [...warnings, ...(await resources.withImage(value, file)).warnings];
}

async function tuningWarnings(file: string): Promise<Problem[]> {
  const { value, warnings, locate } = await loadDocument(TUNING, file);
  const root = await projectOf(file);
  // In an exported pack, each level carries the props that it needs.
  const manifest =
    root === null ? null : await loadDocument(MANIFEST, join(root, MANIFEST_FILE)).catch(() => null);
  if (manifest?.value.exported) return warnings;
  const resources = new Resources(root);
  const missing: Finding[] = [];
  for (const [id, { prop }] of Object.entries(value.pigs ?? {})) {
    if (prop === undefined) continue;
    await resources.find(prop, 'prop').catch((error: unknown) =>
      missing.push({
        at: ['pigs', id, 'prop'],
        message: `${messageOf(error)} A level with this target will not pass.`,
      }),
    );
  }
  return [...warnings, ...locate(missing)];
}

async function warningsOf(file: string): Promise<Problem[]> {
  const format = await recogniseFormat(file);
  if (format === SCENE) return sceneWarnings(file);
  if (format === FEEL) return feelWarnings(file);
  if (format === MANIFEST) return manifestWarnings(file);
  if (format === ARTWORK) return artworkWarnings(file);
  if (format === WORDS) return wordWarnings(file);
  if (format === TUNING) return tuningWarnings(file);
  return format === PROP ? propWarnings(file) : (await loadDocument(format, file)).warnings;
}

/** Expands a project's folder to its manifest, artwork, words, tuning and every level, prop, structure and recipe. */
async function filesAt(path: string): Promise<string[]> {
  if ((await kindOf(path)) !== 'folder') return [path];
  const levels = await Project.open(path)
    .then((project) => project.manifest())
    .then(
      ({ value }) => entriesOf(value),
      () => [],
    );
  const library = [
    ...(await idsUnder(path, '', '.prop')),
    ...(await idsUnder(path, STRUCTURES_FOLDER, '.scene')),
    ...(await recipeNamesIn(path)).map(recipeFile),
    ...((await kindOf(join(path, FEEL_FILE))) ? [FEEL_FILE] : []),
    ...((await kindOf(join(path, TUNING_FILE))) ? [TUNING_FILE] : []),
    ...((await kindOf(join(path, ARTWORK_FILE))) ? [ARTWORK_FILE] : []),
    ...((await kindOf(join(path, WORDS_FILE))) ? [WORDS_FILE] : []),
  ];
  const files = [MANIFEST_FILE, ...levels.map(({ file }) => file), ...library];
  return [...new Set(await Promise.all(files.map((file) => fileIn(path, file))))];
}

/**
 * Warns of scenes that the manifest does not list. Empty unless `path` is a project or its manifest, and is readable.
 */
async function unlistedWarnings(path: string): Promise<Problem[]> {
  const root = basename(path) === MANIFEST_FILE ? dirname(path) : path;
  const manifest = await loadDocument(MANIFEST, join(root, MANIFEST_FILE)).catch(() => null);
  return (manifest ? await unlistedScenes(root, manifest.value) : []).map((file) => ({
    file: join(root, file),
    message: `This scene is not listed in ${MANIFEST_FILE}, so it is not verified or exported. To add it, open the file with topple edit.`,
  }));
}

function linesOf({ file, ok, errors, warnings }: FileReport): string[] {
  return [
    `${ok ? 'ok     ' : 'INVALID'} ${file}`,
    ...errors.map((problem) => `  error: ${describeProblem(problem)}`),
    ...warnings.map((problem) => `  warning: ${describeProblem(problem)}`),
  ];
}

async function validate(given: string[], unzipped: (path: string) => Promise<string>): Promise<Report> {
  const files: FileReport[] = [];
  const warnings: Problem[] = [];
  const failed = (file: string, error: unknown): number =>
    files.push({ file, ok: false, errors: problemsOf(error, file), warnings: [] });
  for (const name of given) {
    const path = await unzipped(name).catch((error: unknown) => void failed(name, error));
    if (path === undefined) continue;
    for (const file of await filesAt(path)) {
      await warningsOf(file).then(
        (found) => files.push({ file, ok: true, errors: [], warnings: found }),
        (error: unknown) => failed(file, error),
      );
    }
    warnings.push(...(await unlistedWarnings(path)));
  }
  const ok = files.every((file) => file.ok);
  return {
    exit: ok ? EXIT.done : EXIT.badInput,
    json: { ok, files, warnings },
    lines: [...files.flatMap(linesOf), ...warnings.map((problem) => `warning: ${describeProblem(problem)}`)],
  };
}

export const validateCommand: CommandDefinition = (program, finish) => {
  program
    .command('validate')
    .description('check scenes, props, level lists, feel recipes, artwork, words and tuning files')
    .argument('<file...>', 'files, project folders or zipped packs')
    .action(async (paths: string[]) =>
      finish(await withZippedPacks((unzipped) => validate(paths, unzipped))),
    );
};
