import { basename, dirname, extname } from 'node:path';
import { MANIFEST_FILE } from '../../src-shared/model/file-names.ts';
import { entriesOf } from '../../src-shared/model/manifest.ts';
import { listLike } from '../../src-shared/model/merge-listing.ts';
import { otherSide, type Side } from '../../src-shared/model/merge-versions.ts';
import { Merger } from '../../src-shared/model/merge.ts';
import type { Problem } from '../../src-shared/model/problem.ts';
import type { Manifest, Scene } from '../../src-shared/model/scene.ts';
import { MANIFEST, SCENE } from '../documents/formats.ts';
import { readDocument } from '../documents/read.ts';
import { loadDocument } from '../documents/store.ts';
import { readBytes } from '../files/bytes.ts';
import { freePath, relativeWithSlashes, slugOf } from '../files/paths.ts';
import { deleteUserFile, writeUserFile } from '../files/user-files.ts';
import type { WholeVersions } from '../git/conflicted-file.ts';
import { identityIn } from '../git/level-identities.ts';
import { commitOf, readBlob, unmergedFiles, type Stages } from '../git/repository.ts';
import { unlistedScenes } from './folder-checks.ts';
import type { Project } from './project.ts';
import { sceneResolution, type Resolution } from './resolution.ts';

/**
 * One side's version of a level that git, which tracks only file names, could not place: the other side deleted or
 * renamed the file, or has a different level in it.
 */
interface Stray {
  side: Side;
  scene: Scene;
  /** Undefined for a new level. */
  base: Scene | undefined;
}

async function listOf({ root }: Project, side: Side): Promise<Manifest | undefined> {
  const commit = await commitOf(root, side);
  const bytes = commit && (await readBlob(root, `${commit}:./${MANIFEST_FILE}`));
  try {
    return bytes ? readDocument(MANIFEST, bytes, MANIFEST_FILE).value : undefined;
  } catch {
    return undefined;
  }
}

async function fileWithId(
  project: Project,
  id: string | undefined,
  except: string,
): Promise<string | undefined> {
  for (const { file } of entriesOf((await project.manifest()).value)) {
    if (id === undefined || file === except) continue;
    const bytes = await readBytes(await project.pathOf(file)).catch(() => null);
    if (bytes && identityIn(bytes).id === id) return file;
  }
  return undefined;
}

/**
 * Merges a stray level into the level with the same id, if any. Otherwise calls `keep`, or `drop` if deletion is
 * chosen.
 */
async function strayResolution(
  project: Project,
  file: string,
  { side, scene, base }: Stray,
  { keep, drop }: Record<'keep' | 'drop', () => Promise<void>>,
): Promise<Resolution> {
  const home = await fileWithId(project, scene.id, file);
  if (home !== undefined) {
    const { value: moved, revision } = await loadDocument(SCENE, await project.pathOf(home), home);
    const scenes =
      side === 'ours' ? { base, ours: scene, theirs: moved } : { base, ours: moved, theirs: scene };
    const merge = await sceneResolution(project, home, revision, scenes);
    const apply: Resolution['apply'] = async (choices) => {
      const proof = await merge.apply(choices);
      await drop();
      return proof;
    };
    return { ...merge, apply };
  }

  const keeper = (merger: Merger): unknown =>
    base
      ? merger.ask({ keys: [], words: [`Level “${scene.name}”`] }, (each) =>
          each === side ? 'Kept, with its changes' : 'Deleted',
        )
      : side;
  const asking = new Merger({});
  keeper(asking);
  return {
    subject: `“${scene.name}”`,
    conflicts: asking.conflicts,
    apply: async (choices) => {
      await (keeper(new Merger(choices)) === side ? keep() : drop());
      return 'none';
    },
  };
}

/** For a file in which each side has a different level. Ours keeps the file, unless their level replaced ours in it. */
export async function twoLevelsResolution(
  project: Project,
  file: string,
  { bytes, documents }: WholeVersions<Scene>,
): Promise<Resolution> {
  const side =
    documents.base?.id !== undefined && documents.base.id === documents.ours.id ? 'ours' : 'theirs';
  const [scene, stayer] = [documents[side], otherSide(side)];
  const base = documents.base?.id === scene.id ? documents.base : undefined;
  const path = await project.pathOf(file);
  const drop = (): Promise<void> => writeUserFile(path, bytes[stayer]).then(() => {});
  // Write the conflicted file last, so that it holds both levels until the other one is safely saved.
  const keep = async (): Promise<void> => {
    const lists = { ours: await listOf(project, 'ours'), theirs: await listOf(project, 'theirs') };
    await project.editManifest(async (manifest) => {
      const listed = new Set(entriesOf(manifest).map((entry) => entry.file));
      const isListed = (other: string): boolean => listed.has(relativeWithSlashes(project.root, other));
      const name = base ? slugOf(scene.name, 'level') : basename(path, extname(path));
      const free = await freePath(dirname(path), name, extname(path), isListed);
      await writeUserFile(free, bytes[side]);
      // The file is not in the level list, so it is a structure and there is nothing to list.
      if (!listed.has(file)) return;
      listLike(manifest, file, lists[stayer], file);
      listLike(manifest, relativeWithSlashes(project.root, free), lists[side], file);
    });
    await drop();
  };
  const resolution = await strayResolution(project, file, { side, scene, base }, { keep, drop });
  const names = [...new Set([documents.ours.name, documents.theirs.name])].map((name) => `“${name}”`);
  const isPlain = !base && !resolution.scenes;
  return {
    ...resolution,
    ...(isPlain && { news: `Each side added a level, ${names.join(' and ')}. Both are kept.` }),
  };
}

/**
 * Git can mistake two different levels for one file that both sides renamed, and then writes both into each file. This
 * restores the level that the file's own side committed.
 */
export async function ownLevelResolution(
  project: Project,
  file: string,
  side: Side,
  { bytes, documents }: WholeVersions<Scene>,
): Promise<Resolution> {
  const commit = await commitOf(project.root, side);
  const committed = commit ? await readBlob(project.root, `${commit}:./${file}`) : undefined;
  return {
    subject: `“${documents[side].name}”`,
    conflicts: [],
    apply: async () => {
      await writeUserFile(await project.pathOf(file), committed ?? bytes[side]);
      return 'none';
    },
  };
}

/** The side that changed a file which the other deleted. */
export function soleKeeper({ base, ours, theirs }: Stages): Side | undefined {
  return base && !ours !== !theirs ? (ours ? 'ours' : 'theirs') : undefined;
}

/**
 * For a level that one side changed while the other deleted it, or renamed it and changed too much for git to see that.
 */
export function leftoverResolution(project: Project, file: string, stray: Stray): Promise<Resolution> {
  return strayResolution(project, file, stray, {
    keep: async () => {
      const list = await listOf(project, stray.side);
      await project.editManifest(async (manifest) => listLike(manifest, file, list, file));
    },
    drop: async () => deleteUserFile(await project.pathOf(file), file),
  });
}

/** Finds levels that one side changed and the other removed. Git leaves them unlisted, with no conflict markers. */
export async function leftoverLevels(project: Project, manifest: Manifest): Promise<Problem[]> {
  const unlisted = await unlistedScenes(project.root, manifest);
  if (unlisted.length === 0) return [];
  const unmerged = await unmergedFiles(project.root);
  return unlisted
    .filter((file) => soleKeeper(unmerged.get(file.normalize()) ?? {}))
    .map((file) => ({
      file,
      fix: 'resolve',
      message: 'One branch changed this level, and the other deleted or renamed it.',
    }));
}
