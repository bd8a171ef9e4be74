import { execFile } from 'node:child_process';
import { basename, dirname } from 'node:path';
import { promisify } from 'node:util';
import { mergeScenes, recheckProofs } from '../../src-shared/analysis/merge-levels.ts';
import { checkProof, type ProofStatus } from '../../src-shared/analysis/proof.ts';
import type { ConflictView } from '../../src-shared/api/conflicts.ts';
import { ToppleError } from '../../src-shared/api/failure.ts';
import { MANIFEST_FILE } from '../../src-shared/model/file-names.ts';
import { LIMITS } from '../../src-shared/model/limits.ts';
import { mergeDocuments, type Side, type Versions } from '../../src-shared/model/merge.ts';
import type { Manifest } from '../../src-shared/model/scene.ts';
import { HAS_CONFLICT, splitConflict } from '../documents/conflict-markers.ts';
import { decodeText } from '../documents/decode.ts';
import { MANIFEST, SCENE, type Format } from '../documents/formats.ts';
import { readText } from '../documents/read.ts';
import { saveDocument } from '../documents/store.ts';
import { refused } from '../failure.ts';
import { readBytes, revisionOf } from '../files/bytes.ts';
import { withWorkers } from '../workers/thread-pool.ts';
import type { Project } from './project.ts';
import { Resources } from './resources.ts';

const GIT_STAGES = { base: 1, ours: 2, theirs: 3 };

/** Undefined where there is no git, no repository or no merge under way. */
function staged(path: string, version: keyof typeof GIT_STAGES): Promise<string | undefined> {
  const args = ['cat-file', 'blob', `:${GIT_STAGES[version]}:./${basename(path)}`];
  return promisify(execFile)('git', args, {
    cwd: dirname(path),
    encoding: 'buffer',
    maxBuffer: LIMITS.fileBytes,
    windowsHide: true,
  })
    .then(({ stdout }) => decodeText(stdout, path))
    .catch(() => undefined);
}

interface Conflicted<Document> extends Versions<Document>, Pick<ConflictView, 'revision' | 'labels'> {}

async function readConflicted<Document>(
  format: Format<Document>,
  path: string,
  file: string,
): Promise<Conflicted<Document>> {
  const bytes = await readBytes(path, file);
  const text = decodeText(bytes, file);
  if (!HAS_CONFLICT.test(text)) throw refused(`${file} has no merge conflict.`);
  const marked = splitConflict(text);
  const read = (side: string, label: string): Document => readText(format, side, `${file} (${label})`).value;

  // The file's own lines come first, since someone may have begun on it by hand. Git can split them mid-list, though.
  const sideOf = async (side: Side): Promise<Document> => {
    try {
      return read(marked[side], marked.labels[side]);
    } catch (error) {
      const whole = await staged(path, side);
      if (whole === undefined) throw error;
      return read(whole, marked.labels[side]);
    }
  };
  const base = await staged(path, 'base')
    .then((ancestor = marked.base) => (ancestor === undefined ? undefined : read(ancestor, 'base')))
    .catch(() => undefined);
  return {
    base,
    ours: await sideOf('ours'),
    theirs: await sideOf('theirs'),
    labels: marked.labels,
    revision: revisionOf(bytes),
  };
}

/** What must be asked before a scene or the manifest with git's conflict markers in it can be merged. */
export async function inspectConflict(project: Project, file: string): Promise<ConflictView> {
  const path = await project.pathOf(file);
  if (file === MANIFEST_FILE) {
    const versions = await readConflicted(MANIFEST, path, file);
    return {
      revision: versions.revision,
      labels: versions.labels,
      conflicts: mergeDocuments(versions, {}).conflicts,
    };
  }
  const versions = await readConflicted(SCENE, path, file);
  return {
    revision: versions.revision,
    labels: versions.labels,
    conflicts: mergeScenes(versions, {}).conflicts,
  };
}

/** A level that each side moved to another episode would otherwise be in both. */
function listedOnce(manifest: Manifest): Manifest {
  const seen = new Set<string>();
  const isFirst = ({ file }: { file: string }): boolean => !seen.has(file) && Boolean(seen.add(file));
  return {
    ...manifest,
    episodes: manifest.episodes.map((episode) => ({ ...episode, levels: episode.levels.filter(isFirst) })),
  };
}

/** Writes the merge, keeping the conflicted file as a backup. Returns how the level's proof now stands. */
export async function resolveConflict(
  project: Project,
  file: string,
  revision: string,
  choices: Record<string, Side>,
): Promise<ProofStatus> {
  const path = await project.pathOf(file);
  if (revisionOf(await readBytes(path, file)) !== revision) {
    throw new ToppleError(
      'changed_on_disk',
      `${file} changed while it was being resolved. Resolve it again.`,
    );
  }
  if (file === MANIFEST_FILE) {
    await saveDocument(
      MANIFEST,
      path,
      listedOnce(mergeDocuments(await readConflicted(MANIFEST, path, file), choices).merged),
      revision,
    );
    return 'none';
  }
  const versions = await readConflicted(SCENE, path, file);
  const { merged } = mergeScenes(versions, choices);
  const resources = new Resources(project.root, 'forgiving');
  const level = {
    scene: merged,
    assets: (await resources.assetsOf(merged)).assets,
    tuning: await resources.tuning(),
  };
  return withWorkers(1, async (pool) => {
    const scene = await recheckProofs(level, versions, { pool });
    await saveDocument(SCENE, path, scene, revision);
    return (await checkProof({ ...level, scene }, { pool })).status;
  });
}
