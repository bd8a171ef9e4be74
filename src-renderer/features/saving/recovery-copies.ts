// Keeps a recovery copy in main of everything that is unsaved.
import pLimit from 'p-limit';
import type { UnsavedDocument } from '../../../src-shared/api/recovery.ts';
import { messageOf } from '../../../src-shared/model/problem.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';
import { gestureOver } from '../../editor/tools/tool-state.ts';
import type { Dispose } from '../../ui/dispose.ts';
import { notify } from '../../ui/notices.ts';
import { isConnected } from './connection.ts';
import { unsavedItems, watchUnsaved } from './unsaved.ts';

/** Milliseconds from an edit to its copy. Further edits do not extend the delay, so continuous work is still copied. */
const COPY_DELAY = 500;

/** The longest wait, in milliseconds, for a drag to end. Copying a large level would make the drag stutter. */
const DRAG_PATIENCE = 3000;

const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/** What main has a copy of, by file. Null where the copy may be out of date. */
const kept = { root: '', documents: new Map<string, UnsavedDocument | null>() };

const oneAtATime = pLimit(1);

function isKept({ file, value, base, revision }: UnsavedDocument): boolean {
  const copy = kept.documents.get(file);
  return !!copy && copy.value === value && copy.base === base && copy.revision === revision;
}

async function update(): Promise<void> {
  if (!isConnected()) return;
  const root = useWorkspace.getState().project?.root ?? '';
  const unsaved = unsavedItems();
  const failures: unknown[] = [];
  const isSameProject = kept.root === root;
  // New copies go first: after a rename, the old copy is the only one until the new is written.
  for (const document of isSameProject ? unsaved.filter((each) => !isKept(each)) : []) {
    // A failure to copy one document must not stop the others.
    await api.keepRecovery(root, document).then(
      () => kept.documents.set(document.file, document),
      (error: unknown) => failures.push(error),
    );
  }
  for (const file of kept.documents.keys()) {
    if (isSameProject && unsaved.some((document) => document.file === file)) continue;
    await api.dropRecovery(kept.root, file, failures.length > 0).catch(() => {});
    kept.documents.delete(file);
  }
  kept.root = root;
  if (!isSameProject) return update();
  if (failures.length > 0) throw failures[0];
}

/** Brings the copies up to date without the usual delay. */
export function updateCopies(): Promise<void> {
  return oneAtATime(update);
}

/** For when main may no longer have the copies as they were sent, or has moved them to the project's new `root`. */
export function rewriteCopies(root = kept.root): Promise<void> {
  return oneAtATime(() => {
    kept.root = root;
    for (const file of kept.documents.keys()) kept.documents.set(file, null);
    return update();
  });
}

/**
 * Moves unsaved work, of one file or of all, to Recover work before it is discarded. It captures the work
 * synchronously, so the caller may change it without waiting. It never fails: if no new copy can be made, the last one
 * is used.
 */
export async function setAsideUnsaved(only?: string): Promise<void> {
  const root = useWorkspace.getState().project?.root;
  if (root === undefined) return;
  const documents = unsavedItems().filter(({ file }) => only === undefined || file === only);
  await oneAtATime(async () => {
    for (const document of documents) {
      if (kept.root !== root || !isKept(document)) await api.keepRecovery(root, document).catch(() => {});
      await api.dropRecovery(root, document.file, true).catch(() => {});
      if (kept.root === root) kept.documents.delete(document.file);
    }
  });
}

export function keepRecoveryCopies(): Dispose {
  let scheduled = false;
  let failing = false;

  const copySoon = async (): Promise<void> => {
    await pause(COPY_DELAY);
    await Promise.race([gestureOver(), pause(DRAG_PATIENCE)]);
    scheduled = false;
    try {
      await updateCopies();
      failing = false;
    } catch (error) {
      // A lost host has a card of its own.
      if (!failing && isConnected()) notify(`No recovery copy is being kept. ${messageOf(error)}`, 'error');
      failing = true;
    }
  };
  return watchUnsaved(() => {
    if (!scheduled) void copySoon();
    scheduled = true;
  });
}
