import pLimit from 'p-limit';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import { sameForCast } from '../../../src-shared/model/cast-uses.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { MAX_BACKGROUND_OBJECTS } from '../../editor/background/affordable.ts';
import { documentFor, levelIn, summaryOf, useWorkspace } from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';

interface OnDisk extends Pick<ProjectView, 'root' | 'library' | 'tuning'> {
  file: string;
  /** The revision of its file and of its embedded props' images. */
  revision: string;
}

/** One state of a level, open or not. It is the same object until the level, its props or its cast change. */
export type LevelVersion = Level | OnDisk;

const onDisk = new Map<string, OnDisk>();

/** Undefined for a level that cannot be read, or that is too large to load in the background. */
export function versionOf(file: string, workspace = useWorkspace.getState()): LevelVersion | undefined {
  const { project } = workspace;
  const document = documentFor(file, workspace);
  if (project && document) return levelIn(project, document);
  const summary = summaryOf(file, workspace);
  if (!project || !summary?.revision || summary.objectCount > MAX_BACKGROUND_OBJECTS) return undefined;
  const { root, library, tuning } = project;
  const known = onDisk.get(file);
  const revision = [summary.revision, summary.carriedImages].join();
  const holds =
    known?.root === root &&
    known.revision === revision &&
    known.library === library &&
    sameForCast(known.tuning, tuning, summary.cast);
  if (!holds) onDisk.set(file, { root, file, revision, library, tuning });
  return onDisk.get(file);
}

/** Main handles requests in order, so load one level at a time and a save never waits behind more than one. */
const oneAtATime = pLimit(1);

export async function loadVersion(version: LevelVersion, signal: AbortSignal): Promise<Level> {
  if ('scene' in version) return version;
  const { scene, assets } = await oneAtATime(() => {
    signal.throwIfAborted();
    return api.viewLevel(version.root, version.file);
  });
  signal.throwIfAborted();
  return { scene, assets, tuning: version.tuning, nouns: useWorkspace.getState().project?.nouns };
}
