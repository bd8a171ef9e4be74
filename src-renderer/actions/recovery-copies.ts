// Has main keep a copy of everything that is unsaved.
import type { UnsavedDocument } from '../../src-shared/api/recovery.ts';
import { messageOf } from '../../src-shared/model/problem.ts';
import { createQueue } from '../../src-shared/queue.ts';
import { api } from '../host/api.ts';
import { isConnected } from '../state/connection.ts';
import { gestureOver } from '../state/editor.ts';
import { notify } from '../state/notices.ts';
import { useWorkspace } from '../state/workspace.ts';
import { unsavedItems, watchUnsaved } from './unsaved.ts';

/** Milliseconds from an edit to its copy. It is not put off by further edits, so steady work is covered too. */
const COPY_DELAY = 500;

/** Milliseconds. Copying a large level would make a drag stutter, so it waits for the release, but not for long. */
const DRAG_PATIENCE = 3000;

const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/** What main has a copy of, by file. Null where the copy may be out of date. */
const kept = { root: '', documents: new Map<string, UnsavedDocument | null>() };

const oneAtATime = createQueue();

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
    // One that cannot be copied must not leave the others without.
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

/** Leaves unsaved work in Recover work before it is let go: that of one file, or all. A failure does not stop that. */
export function setAsideUnsaved(only?: string): Promise<void> {
  return oneAtATime(async () => {
    await update().catch(() => {});
    for (const file of kept.documents.keys()) {
      if (only !== undefined && file !== only) continue;
      await api.dropRecovery(kept.root, file, true).catch(() => {});
      kept.documents.delete(file);
    }
  });
}

/** Leaves one file's unsaved work in Recover work as it is at this call, so the caller may change it without waiting. */
export async function setAsideAsItIs(file: string): Promise<void> {
  const root = useWorkspace.getState().project?.root;
  const document = unsavedItems().find((each) => each.file === file);
  if (root === undefined || !document) return;
  await oneAtATime(async () => {
    await api.keepRecovery(root, document);
    await api.dropRecovery(root, file, true);
    kept.documents.delete(file);
  }).catch(() => {});
}

export function keepRecoveryCopies(): void {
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
  watchUnsaved(() => {
    if (!scheduled) void copySoon();
    scheduled = true;
  });
}
