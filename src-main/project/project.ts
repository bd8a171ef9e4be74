import { basename, dirname, extname, join, resolve } from 'node:path';
import { episodeIds } from '../../src-shared/model/episode-ids.ts';
import { MANIFEST_FILE, resourcePath } from '../../src-shared/model/file-names.ts';
import { entriesOf } from '../../src-shared/model/manifest.ts';
import type { LevelEntry, Manifest, Scene } from '../../src-shared/model/scene.ts';
import { MANIFEST, SCENE } from '../documents/formats.ts';
import { loadDocument, saveDocument, type Stored } from '../documents/store.ts';
import { refused } from '../failure.ts';
import { readBytes } from '../files/bytes.ts';
import { freePath, kindOf, pathInside, relativeWithSlashes, slugOf } from '../files/paths.ts';
import { deleteUserFile, writeUserFile } from '../files/user-files.ts';
import { isProject } from './find.ts';
import { newId } from './ids.ts';
import { Resources, type LoadedLevel } from './resources.ts';

/** A level's entry in the manifest, and its position there. */
export interface Listing {
  entry: LevelEntry;
  episode: number;
  index: number;
  /** Identifies the episode after a move or a rename. Records from older releases lack this, `before` and `after`. */
  episodeId?: string;
  /** The files of the levels that stood before and after it in that episode. */
  before?: string[];
  after?: string[];
}

function placeOf(manifest: Manifest, file: string): Listing & { levels: LevelEntry[] } {
  for (const [episode, { levels }] of manifest.episodes.entries()) {
    const index = levels.findIndex((entry) => entry.file === file);
    if (index >= 0) return { entry: levels[index]!, episode, index, levels };
  }
  throw refused(`${file} is not one of this project's levels.`);
}

function lastEpisodeOf({ episodes }: Manifest): LevelEntry[] {
  if (episodes.length === 0) episodes.push({ name: 'Episode 1', levels: [] });
  return episodes.at(-1)!.levels;
}

/**
 * Where to restore a level: in its old episode or, if that is gone, the one with its old neighbours; next to the
 * nearest of them.
 */
function formerPlace(manifest: Manifest, listing: Listing): { levels: LevelEntry[]; index: number } {
  const { episodeId, before = [], after = [] } = listing;
  const { episodes } = manifest;
  const neighbours = [...before.toReversed(), ...after];
  const episode =
    episodeId === undefined
      ? episodes[listing.episode]
      : (episodes[episodeIds(manifest).indexOf(episodeId)] ??
        episodes.find(({ levels }) => levels.some(({ file }) => neighbours.includes(file))));
  const levels = episode?.levels ?? lastEpisodeOf(manifest);
  const files = levels.map(({ file }) => file);
  const nearest = neighbours.find((file) => files.includes(file));
  if (nearest === undefined) return { levels, index: listing.index };
  return { levels, index: files.indexOf(nearest) + (before.includes(nearest) ? 1 : 0) };
}

/**
 * A folder with a levels.json. Nothing is cached: each operation rereads the manifest, so that an external change is
 * never overwritten.
 */
export class Project {
  private constructor(readonly root: string) {}

  static async open(folder: string): Promise<Project> {
    const root = resolve(folder);
    if (await isProject(root)) return new Project(root);
    const kind = await kindOf(root);
    const reason =
      kind === 'folder'
        ? `it has no ${MANIFEST_FILE}`
        : kind
          ? 'it is a file, not a folder'
          : 'it does not exist';
    throw refused(`${folder} is not a Topple project: ${reason}.`);
  }

  /** Makes a project with no levels. Other files in the folder are left alone. */
  static async create(folder: string, name: string, id = newId('pack')): Promise<Project> {
    const root = resolve(folder);
    if (await isProject(root)) throw refused(`${folder} is already a Topple project.`);
    const manifest: Manifest = {
      version: '1.0',
      id,
      name,
      episodes: [{ name: 'Episode 1', levels: [] }],
    };
    await saveDocument(MANIFEST, join(root, MANIFEST_FILE), manifest, null);
    return new Project(root);
  }

  /** A new project is named after its folder. */
  static async openOrCreate(folder: string, id?: string): Promise<Project> {
    return (await isProject(folder))
      ? Project.open(folder)
      : Project.create(folder, basename(resolve(folder)), id);
  }

  manifest(): Promise<Stored<Manifest>> {
    return loadDocument(MANIFEST, join(this.root, MANIFEST_FILE), MANIFEST_FILE);
  }

  pathOf(file: string): Promise<string> {
    return pathInside(this.root, resourcePath(file));
  }

  async loadLevel(file: string, resources = new Resources(this.root)): Promise<LoadedLevel> {
    return resources.loadLevel(await this.pathOf(file), file);
  }

  async saveLevel(file: string, scene: Scene, revision: string | null): Promise<string> {
    if (!/\.(scene|json)$/i.test(file)) placeOf((await this.manifest()).value, file);
    return saveDocument(SCENE, await this.pathOf(file), scene, revision);
  }

  /**
   * Runs `task` with `add`, which writes a scene under a new id and returns its file. New levels go at the end of the
   * list or, for copies, after the level `after`, whose draft flag they inherit.
   */
  addLevels<Result>(
    after: string | null,
    task: (add: (scene: Scene, id?: string) => Promise<string>) => Promise<Result>,
  ): Promise<Result> {
    return this.editManifest(async (manifest) => {
      const place = after === null ? null : placeOf(manifest, after);
      const levels = place?.levels ?? lastEpisodeOf(manifest);
      let index = place ? place.index + 1 : levels.length;
      return task(async (scene, id = newId('level')) => {
        const file = await this.freeFile(manifest, await this.pathOf('levels'), slugOf(scene.name, 'level'));
        await this.saveLevel(file, { ...scene, id }, null);
        levels.splice(index++, 0, { file, draft: place?.entry.draft });
        return file;
      });
    });
  }

  addLevel(scene: Scene, after: string | null): Promise<string> {
    return this.addLevels(after, (add) => add(scene));
  }

  /** Puts a file that is in the folder at the end of the list, if it can be read as a level. */
  async listLevel(file: string): Promise<void> {
    await this.loadLevel(file, new Resources(this.root, 'forgiving'));
    await this.editManifest(async (manifest) => {
      if (!entriesOf(manifest).some((entry) => entry.file === file)) lastEpisodeOf(manifest).push({ file });
    });
  }

  /**
   * Renames a level and its file. A level with no id keeps its file, since players' progress is keyed by that. An undo
   * passes `formerFile`, because the old file name need not have matched the old name.
   */
  async renameLevel(
    file: string,
    name: string,
    formerFile?: string,
  ): Promise<{ file: string; before: string; after: string }> {
    const stem = formerFile === undefined ? slugOf(name, 'level') : basename(formerFile, '.scene');
    const path = await this.pathOf(file);
    const { value: scene, revision: before } = await loadDocument(SCENE, path, file);
    const after = await this.saveLevel(file, { ...scene, name }, before);
    if (!scene.id || extname(file) !== '.scene' || basename(file, '.scene') === stem) {
      return { file, before, after };
    }
    // Copy, update the manifest, then remove, so that after a crash the manifest still names a complete file.
    const bytes = await readBytes(path, file);
    const renamed = await this.editManifest(async (manifest) => {
      const { levels, index } = placeOf(manifest, file);
      const target = await this.freeFile(manifest, dirname(path), stem);
      await writeUserFile(await this.pathOf(target), bytes);
      levels[index]!.file = target;
      return target;
    });
    await this.removeUnlisted(file, bytes);
    return { file: renamed, before, after };
  }

  async listingOf(file: string): Promise<Listing> {
    const { value: manifest } = await this.manifest();
    const { entry, episode, index, levels } = placeOf(manifest, file);
    const files = levels.map((level) => level.file);
    const episodeId = episodeIds(manifest)[episode];
    return { entry, episode, index, episodeId, before: files.slice(0, index), after: files.slice(index + 1) };
  }

  /** The file is backed up, unless it holds just what the caller has `keptElsewhere`. */
  async removeLevel(file: string, keptElsewhere: Uint8Array | null = null): Promise<void> {
    await this.editManifest(async (manifest) => {
      const { levels, index } = placeOf(manifest, file);
      levels.splice(index, 1);
    });
    await this.removeUnlisted(file, keptElsewhere);
  }

  /** Undoes `removeLevel`, as nearly as the list now allows. Returns the level's file. */
  putBack(listing: Listing, bytes: Uint8Array): Promise<string> {
    const { entry } = listing;
    return this.editManifest(async (manifest) => {
      const path = await this.pathOf(entry.file);
      const file = await this.freeFile(manifest, dirname(path), basename(path, extname(path)), extname(path));
      await writeUserFile(await this.pathOf(file), bytes);
      const { levels, index } = formerPlace(manifest, listing);
      levels.splice(index, 0, { ...entry, file });
      return file;
    });
  }

  /** `index` is the level's index in the episode after the move. */
  moveLevel(file: string, episode: number, index: number): Promise<void> {
    return this.editManifest(async (manifest) => {
      const target = manifest.episodes[episode];
      if (!target) throw refused(`There is no episode ${episode + 1}.`);
      const from = placeOf(manifest, file);
      target.levels.splice(index, 0, ...from.levels.splice(from.index, 1));
    });
  }

  async editManifest<Result>(edit: (manifest: Manifest) => Promise<Result>): Promise<Result> {
    const { value: manifest, revision } = await this.manifest();
    const result = await edit(manifest);
    await saveDocument(MANIFEST, join(this.root, MANIFEST_FILE), manifest, revision);
    return result;
  }

  private async freeFile(
    manifest: Manifest,
    folder: string,
    name: string,
    extension = '.scene',
  ): Promise<string> {
    const listed = new Set(entriesOf(manifest).map(({ file }) => file));
    return relativeWithSlashes(
      this.root,
      await freePath(folder, name, extension, (path) => listed.has(relativeWithSlashes(this.root, path))),
    );
  }

  private async removeUnlisted(file: string, keptElsewhere: Uint8Array | null): Promise<void> {
    if (entriesOf((await this.manifest()).value).some((entry) => entry.file === file)) return;
    await deleteUserFile(await this.pathOf(file), file, keptElsewhere);
  }
}
