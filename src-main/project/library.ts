import { basename, dirname } from 'node:path';
import type { LibraryView, PropUse, StoredProp } from '../../src-shared/api/library.ts';
import { isImageAddress, withoutInlinedImages } from '../../src-shared/model/artwork.ts';
import { fragmentOf, type Fragment } from '../../src-shared/model/copies.ts';
import { createScene } from '../../src-shared/model/create.ts';
import { resourcePath } from '../../src-shared/model/file-names.ts';
import { detachedGoals } from '../../src-shared/model/goal-copies.ts';
import { entriesOf } from '../../src-shared/model/manifest.ts';
import { missingNamesOf } from '../../src-shared/model/missing-names.ts';
import { isGroup } from '../../src-shared/model/objects/group.ts';
import { isSlingshot } from '../../src-shared/model/objects/slingshot.ts';
import { findAsset, objectsOfType, type Level, type PropAsset } from '../../src-shared/model/scene.ts';
import { APP_ROOT } from '../app-paths.ts';
import { PROP, SCENE } from '../documents/formats.ts';
import { bytesOfPngUrl, checkPng } from '../documents/png.ts';
import { loadDocument, saveDocument } from '../documents/store.ts';
import { problemsOf, refused } from '../failure.ts';
import { refuseOversize } from '../files/bytes.ts';
import { freePath, relativeWithSlashes, slugOf } from '../files/paths.ts';
import { readOnce } from '../files/read-once.ts';
import { deleteUserFile, writeUserFile } from '../files/user-files.ts';
import { idsUnder } from './find.ts';
import { newId } from './ids.ts';
import { fileOfMedia, readMedia } from './media-store.ts';
import type { Project } from './project.ts';
import { Resources } from './resources.ts';

const PROPS_FOLDER = 'props';
export const STRUCTURES_FOLDER = 'structures';

const loadBuiltInStructure = readOnce((path) =>
  loadDocument(SCENE, path, relativeWithSlashes(APP_ROOT, path)),
);

/** A project's own props, their images, and its structures. Like `Project`, it holds nothing in memory. */
export class Library {
  private readonly resources: Resources;

  constructor(private readonly project: Project) {
    this.resources = new Resources(project.root, 'forgiving');
  }

  async view(): Promise<LibraryView> {
    const view: LibraryView = { structures: [], ownProps: await this.ownProps(), problems: [] };
    const builtInIds = await idsUnder(APP_ROOT, `content/${STRUCTURES_FOLDER}`, '.scene');
    for (const id of [...(await this.ownStructures()), ...builtInIds]) {
      try {
        const { path, builtIn } = await this.resources.find(id, 'structure');
        const stored = builtIn ? loadBuiltInStructure(path) : loadDocument(SCENE, path, resourcePath(id));
        const scene = (await stored).value;
        const { name, hint, objects } = scene;
        // A level has one slingshot, which a stamp must not double.
        const stampable = objects.filter((object) => !isSlingshot(object));
        if (stampable.every(isGroup)) throw refused('The structure holds nothing to stamp.');
        view.structures.push({
          id,
          name,
          hint,
          ...fragmentOf({ scene, assets: {} }, stampable),
          builtIn: builtInIds.includes(id),
        });
      } catch (error) {
        view.problems.push(problemsOf(error, resourcePath(id))[0]!);
      }
    }
    return view;
  }

  async openProp(id: string): Promise<StoredProp> {
    const { path, builtIn } = await this.resources.find(id, 'asset');
    const { value: asset, revision } = await loadDocument(PROP, path, resourcePath(id));
    return { id, asset, revision: builtIn ? null : revision };
  }

  async saveProp(id: string | null, asset: PropAsset, revision: string | null): Promise<StoredProp> {
    if (id !== null && !id.endsWith('.prop')) throw refused(`${id} is not the name of a .prop file.`);
    const path = await (id === null
      ? this.freeFile(PROPS_FOLDER, slugOf(asset.name, 'prop'), '.prop')
      : this.project.pathOf(id));
    // Write the image first, so that a crash never leaves a prop that refers to a missing image.
    const { image = '' } = asset;
    const existing = isImageAddress(image) ? await fileOfMedia(image, this.project.root) : null;
    const written = existing === null ? await this.writeImage(image, path) : null;
    const imagePath = existing ?? written;
    const saved = imagePath === null ? asset : { ...asset, image: this.idOf(imagePath) };
    try {
      return {
        id: id ?? this.idOf(path),
        asset: saved,
        revision: await saveDocument(PROP, path, saved, revision),
      };
    } catch (error) {
      if (written !== null) await deleteUserFile(written, written, bytesOfPngUrl(asset.image ?? ''));
      throw error;
    }
  }

  async viewLevel(file: string): Promise<Omit<Level, 'tuning'>> {
    const level = await this.project.loadLevel(file, new Resources(this.project.root, 'forgiving'));
    const { scene, assets } = withoutInlinedImages(level);
    return { scene, assets };
  }

  async usesOfProp(id: string): Promise<PropUse[]> {
    const uses: PropUse[] = [];
    for (const { file } of entriesOf((await this.project.manifest()).value)) {
      // A level that cannot be read is reported by the level list.
      const stored = await loadDocument(SCENE, await this.project.pathOf(file)).catch(() => null);
      if (!stored || findAsset(stored.value.assets, id)) continue;
      const placements = objectsOfType(stored.value, 'prop').filter((prop) => prop.asset_id === id).length;
      if (placements > 0) uses.push({ file, placements });
    }
    return uses;
  }

  async saveStructure(name: string, fragment: Fragment): Promise<string> {
    const content = { objects: fragment.objects, rules: fragment.rules, goals: detachedGoals(fragment) };
    const missing_names = missingNamesOf({ ...content, missing_names: fragment.missing_names });
    const path = await this.freeFile(STRUCTURES_FOLDER, slugOf(name, 'structure'), '.scene');
    const { id: _id, ...empty } = createScene(name, newId);
    await saveDocument(SCENE, path, { ...empty, ...content, missing_names }, null);
    return this.idOf(path);
  }

  async delete(id: string): Promise<void> {
    if (![...(await this.ownProps()), ...(await this.ownStructures())].includes(id))
      throw refused(`${id} is not one of this project's props or structures.`);
    await deleteUserFile(await this.project.pathOf(id), resourcePath(id));
  }

  ownProps(): Promise<string[]> {
    return idsUnder(this.project.root, '', '.prop');
  }

  /** Excludes listed levels, even if they are in the structures folder. */
  async ownStructures(): Promise<string[]> {
    const levels = entriesOf((await this.project.manifest()).value).map(({ file }) => resourcePath(file));
    const ids = await idsUnder(this.project.root, STRUCTURES_FOLDER, '.scene');
    return ids.filter((id) => !levels.includes(resourcePath(id)));
  }

  /**
   * Writes an inlined image beside its prop, and returns the path. It never replaces a file, which another prop may
   * use.
   */
  private async writeImage(image: string, propPath: string): Promise<string | null> {
    const bytes = isImageAddress(image) ? await readMedia(image) : bytesOfPngUrl(image);
    if (!bytes) return null;
    refuseOversize(bytes.length, 'The image');
    checkPng(bytes, 'The image');
    const path = await freePath(dirname(propPath), basename(propPath, '.prop'), '.png');
    await writeUserFile(path, bytes);
    return path;
  }

  private async freeFile(folder: string, name: string, extension: string): Promise<string> {
    return freePath(await this.project.pathOf(folder), name, extension);
  }

  private idOf(path: string): string {
    return `res://${relativeWithSlashes(this.project.root, path)}`;
  }
}
