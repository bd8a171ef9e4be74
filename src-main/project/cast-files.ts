// The files other than levels that name a material, a target or a projectile.
import type { LibraryUse, SwapManner } from '../../src-shared/api/cast.ts';
import {
  CAST_TABLE_NAMES,
  CAST_TABLES,
  textIn,
  withEntryRenamed,
  withValueIn,
} from '../../src-shared/model/artwork-slots.ts';
import { isBuiltIn } from '../../src-shared/model/built-in-cast.ts';
import {
  heirsOf,
  sceneWithSwap,
  withEntryRekeyed,
  withoutEntry,
  type CastSwap,
} from '../../src-shared/model/cast-edits.ts';
import { CAST_NOUNS, unknownNameText, type CastRef } from '../../src-shared/model/cast-uses.ts';
import { ARTWORK_FILE, resourcePath, TUNING_FILE, WORDS_FILE } from '../../src-shared/model/file-names.ts';
import { sameData } from '../../src-shared/model/json.ts';
import type { ArtworkFile, TuningOverrides, WordsFile } from '../../src-shared/model/scene.ts';
import { entryOf, isDefined } from '../../src-shared/model/tuning.ts';
import { PROJECTILE_TEXTS, projectileKey } from '../../src-shared/words/keys.ts';
import { ARTWORK, PROP, SCENE, TUNING, WORDS, type Format } from '../documents/formats.ts';
import { loadDocument, loadIfPresent, saveDocument, type Stored } from '../documents/store.ts';
import { refused } from '../failure.ts';
import { Library } from './library.ts';
import type { Project } from './project.ts';
import { Resources } from './resources.ts';
import { contentOf, revertFiles } from './revert-files.ts';

interface Rewrite {
  file: string;
  write: () => Promise<unknown>;
}

function rewriteOf<Document>(
  project: Project,
  format: Format<Document>,
  file: string,
  { revision }: Stored<Document>,
  document: Document,
): Rewrite {
  return { file, write: async () => saveDocument(format, await project.pathOf(file), document, revision) };
}

/** A file that cannot be read is passed over. The library reports it. */
async function libraryRewrites(project: Project, swap: CastSwap): Promise<(Rewrite & LibraryUse)[]> {
  const library = new Library(project);
  const found: (Rewrite & LibraryUse)[] = [];
  async function mend<Document extends { name: string }>(
    format: Format<Document>,
    ids: string[],
    swapped: (document: Document) => Document,
  ): Promise<void> {
    for (const file of ids.map(resourcePath)) {
      const stored = await project
        .pathOf(file)
        .then((path) => loadDocument(format, path))
        .catch(() => null);
      const mended = stored && swapped(stored.value);
      if (mended && mended !== stored.value)
        found.push({ ...rewriteOf(project, format, file, stored, mended), name: mended.name });
    }
  }
  if (swap.group === 'materials')
    await mend(PROP, await library.ownProps(), (prop) =>
      prop.material === swap.id ? { ...prop, material: swap.to } : prop,
    );
  await mend(SCENE, await library.ownStructures(), (scene) => sceneWithSwap(scene, swap));
  return found;
}

export async function libraryUses(project: Project, entry: CastRef): Promise<LibraryUse[]> {
  const rewrites = await libraryRewrites(project, { ...entry, to: entry.id });
  return rewrites.map(({ file, name }) => ({ file, name }));
}

/** Gives a deleted entry's images and sounds to the entries that were borrowing them. */
function withArtHandedOn(artwork: ArtworkFile, tuning: TuningOverrides, entry: CastRef): ArtworkFile {
  let result = artwork;
  for (const group of CAST_TABLE_NAMES.filter((table) => CAST_TABLES[table].cast === entry.group)) {
    const path = textIn(artwork, { group, name: entry.id });
    for (const name of heirsOf(tuning, entry)) {
      const { looksLike, lineage } = entryOf(tuning, entry.group, name);
      const borrows = (CAST_TABLES[group].kind === 'images' ? looksLike : lineage).includes(entry.id);
      if (path !== undefined && borrows && textIn(artwork, { group, name }) === undefined)
        result = withValueIn(result, { group, name }, path);
    }
  }
  return result;
}

/** Moves what is said of a projectile to its new key or, with null, drops it. */
function withTextsMoved(file: WordsFile, from: string, to: string | null): WordsFile {
  const words = PROJECTILE_TEXTS.reduce((table, text) => {
    const { [projectileKey(text, from)]: word, ...others } = table;
    return word === undefined || to === null ? others : { ...others, [projectileKey(text, to)]: word };
  }, file.words ?? {});
  return file.words ? { ...file, words } : file;
}

/** The changes to artwork.json, words.json and tuning.json for an entry that is renamed or deleted. */
async function settingsRewrites(
  project: Project,
  tuning: TuningOverrides,
  swap: CastSwap,
  renames: boolean,
): Promise<Rewrite[]> {
  async function mend<Document>(
    format: Format<Document>,
    file: string,
    change: (document: Document) => Document,
  ): Promise<Rewrite[]> {
    const stored = await loadIfPresent(format, project.root, file);
    const mended = stored && change(stored.value);
    return mended && !sameData(mended, stored.value)
      ? [rewriteOf(project, format, file, stored, mended)]
      : [];
  }
  const { group, id } = swap;
  const to = renames ? swap.to : null;
  return [
    ...(await mend(ARTWORK, ARTWORK_FILE, (artwork) =>
      withEntryRenamed(renames ? artwork : withArtHandedOn(artwork, tuning, swap), group, id, to),
    )),
    ...(group === 'birds' ? await mend(WORDS, WORDS_FILE, (words) => withTextsMoved(words, id, to)) : []),
    ...(await mend(TUNING, TUNING_FILE, (now) =>
      renames ? withEntryRekeyed(now, swap) : withoutEntry(now, swap),
    )),
  ];
}

function checkSwap(tuning: TuningOverrides, { group, id, to }: CastSwap, manner: SwapManner): void {
  const noun = CAST_NOUNS[group];
  if (manner !== 'replace' && (isBuiltIn(group, id) || !isDefined(tuning, group, id)))
    throw refused(`${JSON.stringify(id)} is not a ${noun} of this project's own.`);
  if (manner === 'rename' && isDefined(tuning, group, to))
    throw refused(`Another ${noun} has the key ${JSON.stringify(to)}.`);
  if (manner !== 'rename' && (to === id || !isDefined(tuning, group, to)))
    throw refused(to === id ? `A ${noun} cannot replace itself.` : unknownNameText(tuning, group, to));
}

/** Reads every file before it writes any. If a write fails, those before it are put back. */
export async function swapEntry(project: Project, swap: CastSwap, manner: SwapManner): Promise<void> {
  const tuning = await new Resources(project.root).tuning();
  checkSwap(tuning, swap, manner);
  const rewrites = [
    ...(await libraryRewrites(project, swap)),
    ...(manner === 'replace' ? [] : await settingsRewrites(project, tuning, swap, manner === 'rename')),
  ];
  const undoings = [];
  try {
    for (const { file, write } of rewrites) {
      const before = await contentOf(project, file);
      await write();
      undoings.push({ file, from: await contentOf(project, file), to: before });
    }
  } catch (error) {
    await revertFiles(project, undoings);
    throw error;
  }
}
