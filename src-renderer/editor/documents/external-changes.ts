import { ToppleError } from '../../../src-shared/api/failure.ts';
import type { OpenedLevel } from '../../../src-shared/api/levels.ts';
import type { LevelSummary, ProjectView } from '../../../src-shared/api/project-view.ts';
import { carriedImagesOf } from '../../../src-shared/model/artwork.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import type { Scene } from '../../../src-shared/model/scene.ts';
import { notify } from '../../ui/notices.ts';
import { api } from '../host/api.ts';
import { inTurn } from '../host/write-queue.ts';
import { gestureOver } from '../tools/tool-state.ts';
import { editOpenLevels } from './edits.ts';
import { hasSteps, type StepOptions } from './history.ts';
import { becoming } from './scene-patches.ts';
import {
  addDocument,
  closeDocument,
  documentFor,
  isUnsaved,
  levelsOf,
  updateDocument,
  useWorkspace,
  type OpenDocument,
} from './workspace.ts';

/** Records the file on disk as the saved version, and changes the level to `scene` in one undo step. */
export function adoptDiskVersion(
  file: string,
  { scene: saved, ...opened }: OpenedLevel,
  scene: Scene,
  label: string,
  options?: StepOptions,
): void {
  editOpenLevels([file], label, becoming(scene), options);
  updateDocument(file, () => ({ ...opened, saved, outside: null }));
}

function noteReload({ file, scene, assets }: OpenDocument): void {
  updateDocument(file, (now) => (sameData(now.scene, scene) ? {} : { reloadedFrom: { scene, assets } }));
}

function takeChange(document: OpenDocument, opened: OpenedLevel, step: symbol): void {
  const { key, file, revision, scene, saved, outside } = document;
  const isShown = file === useWorkspace.getState().currentFile;
  if (opened.revision === revision) {
    updateDocument(file, () => ({ assets: opened.assets, warnings: opened.warnings, outside: null }));
  } else if (sameData(opened.scene, saved) && outside?.kind !== 'changed') {
    // Only the file's formatting changed.
    adoptDiskVersion(file, opened, scene, 'Reload');
  } else if (isUnsaved(document) && !sameData(opened.scene, scene)) {
    updateDocument(file, () => ({
      outside: { kind: 'changed', opened, base: outside?.kind === 'changed' ? outside.base : saved },
    }));
  } else if (!isShown && !hasSteps(key)) {
    // The level is not shown and has no history, so reload it without adding an undo step.
    addDocument(file, opened);
    noteReload(document);
  } else {
    adoptDiskVersion(file, opened, opened.scene, 'Reload', { mergeKey: step, keepsRedo: true });
    noteReload(document);
    if (isShown)
      notify(`“${opened.scene.name}” changed on disk and was reloaded. Undo brings back what you had.`);
  }
}

async function syncDocument(
  file: string,
  summary: LevelSummary | undefined,
  before: ProjectView,
  assetsChanged: boolean,
  step: symbol,
): Promise<void> {
  const document = documentFor(file);
  if (!document) return;
  const { error, revision, carriedImages = [] } = summary ?? {};
  const imagesChanged = !sameData(
    carriedImages,
    carriedImagesOf({ scene: document.saved, assets: document.assets }),
  );
  if (!summary) {
    if (!levelsOf(before).some((level) => level.file === file)) return;
    if (isUnsaved(document)) updateDocument(file, () => ({ outside: { kind: 'removed' } }));
    else closeDocument(file);
  } else if (error) {
    updateDocument(file, () => ({ outside: { kind: 'broken', problem: error } }));
  } else if (revision !== document.revision || document.outside || assetsChanged || imagesChanged) {
    // If the file has become unreadable since the summary, the next change event reports that.
    const opened = await api.openLevel(before.root, file).catch(() => null);
    await gestureOver();
    const latest = useWorkspace.getState().project?.root === before.root && documentFor(file);
    if (opened && latest) takeChange(latest, opened, step);
  }
}

/** Like `syncWithDisk`, for a caller that is already running in the write queue. */
export async function syncInThisTurn(): Promise<void> {
  const root = useWorkspace.getState().project?.root;
  if (root === undefined) return;
  const view = await api
    .viewProject(root)
    .catch((error: unknown) => (error instanceof ToppleError ? error : Promise.reject(error)));
  await gestureOver();
  const { project: before, documents } = useWorkspace.getState();
  if (before?.root !== root) return;
  if (view instanceof ToppleError)
    return useWorkspace.setState({ projectProblem: view.problems[0] ?? { message: view.message } });

  // Keep the identity of what has not changed, so that it is not recomputed or redrawn.
  const library = sameData(view.library, before.library) ? before.library : view.library;
  const tuning = sameData(view.tuning, before.tuning) ? before.tuning : view.tuning;
  useWorkspace.setState({ project: { ...view, library, tuning }, projectProblem: null });
  const summaries = new Map(levelsOf(view).map((level) => [level.file, level]));
  const step = Symbol('reload');
  for (const { file } of documents)
    await syncDocument(file, summaries.get(file), before, library !== before.library, step);
}

let waiting: Promise<void> | null = null;

/**
 * Updates the lists and the open levels from the disk. An unedited level reloads; for an edited one the designer is
 * asked.
 */
export function syncWithDisk(): Promise<void> {
  waiting ??= inTurn(() => {
    waiting = null;
    return syncInThisTurn();
  });
  return waiting;
}
