import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { FeelView } from '../../src-shared/api/feel.ts';
import { recipeNameFault, type Recipes } from '../../src-shared/feel/book.ts';
import {
  FEEL_FILE,
  foldName,
  RECIPE_EXTENSION,
  recipeFile,
  RECIPES_FOLDER,
} from '../../src-shared/model/file-names.ts';
import type { FeelRecipe, FeelSettings } from '../../src-shared/model/scene.ts';
import { CONTENT_FOLDER } from '../app-paths.ts';
import { FEEL, RECIPE, type Format } from '../documents/formats.ts';
import { readText } from '../documents/read.ts';
import { loadDocument, saveDocument } from '../documents/store.ts';
import { problemsOf, refused } from '../failure.ts';
import { kindOf, pathInside } from '../files/paths.ts';
import { deleteUserFile } from '../files/user-files.ts';

/** The names of the recipes that a project has files for, whether or not they can be read. */
export async function recipeNamesIn(root: string): Promise<string[]> {
  const files = await readdir(join(root, RECIPES_FOLDER)).catch(() => []);
  return files
    .filter((file) => file.endsWith(RECIPE_EXTENSION) && !file.startsWith('.'))
    .map((file) => file.slice(0, -RECIPE_EXTENSION.length))
    .sort();
}

/** Every name that an event or a rule can play. A scene that is in no project has the built-in ones. */
export async function knownRecipeNames(root: string | null): Promise<string[]> {
  return [...(await recipeNamesIn(CONTENT_FOLDER)), ...(root === null ? [] : await recipeNamesIn(root))];
}

let builtIn: Promise<Recipes> | undefined;

async function loadBuiltIn(): Promise<Recipes> {
  const entries = (await recipeNamesIn(CONTENT_FOLDER)).map(
    async (name) =>
      [name, (await loadDocument(RECIPE, join(CONTENT_FOLDER, recipeFile(name)))).value] as const,
  );
  return Object.fromEntries(await Promise.all(entries));
}

/** A file that cannot be read is reported and left out, so that the rest still play. */
export async function viewFeel(root: string): Promise<FeelView> {
  const found: Pick<FeelView, 'revisions' | 'errors' | 'warnings'> = {
    revisions: {},
    errors: [],
    warnings: [],
  };
  async function read<Document>(format: Format<Document>, file: string): Promise<Document | null> {
    try {
      const { value, revision, warnings } = await loadDocument(format, await pathInside(root, file), file);
      found.revisions[file] = revision;
      found.warnings.push(...warnings);
      return value;
    } catch (error) {
      found.errors.push(...problemsOf(error, file));
      return null;
    }
  }

  const own: [string, FeelRecipe][] = [];
  for (const name of await recipeNamesIn(root)) {
    const recipe = await read(RECIPE, recipeFile(name));
    if (recipe) own.push([name, recipe]);
  }
  const settings = (await kindOf(join(root, FEEL_FILE))) ? await read(FEEL, FEEL_FILE) : null;
  return {
    builtIn: await (builtIn ??= loadBuiltIn()),
    own: Object.fromEntries(own),
    settings: settings ?? readText(FEEL, '{}', FEEL_FILE).value,
    ...found,
  };
}

async function recipePath(root: string, name: string): Promise<string> {
  // Do not validate the name of an existing file, even if another system would reject it.
  const names = await recipeNamesIn(root);
  const twin = names.find((other) => foldName(other) === foldName(name));
  const clash = twin === undefined ? null : `There is a recipe “${twin}” already.`;
  const fault = names.includes(name) ? null : (clash ?? recipeNameFault(name));
  if (fault) throw refused(fault);
  return pathInside(root, recipeFile(name));
}

export async function saveRecipe(
  root: string,
  name: string,
  recipe: FeelRecipe,
  revision: string | null,
): Promise<string> {
  return saveDocument(RECIPE, await recipePath(root, name), recipe, revision);
}

export async function deleteRecipe(root: string, name: string): Promise<void> {
  await deleteUserFile(await recipePath(root, name), recipeFile(name));
}

export async function saveFeelSettings(
  root: string,
  settings: FeelSettings,
  revision: string | null,
): Promise<string> {
  return saveDocument(FEEL, await pathInside(root, FEEL_FILE), settings, revision);
}
