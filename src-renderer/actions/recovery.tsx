import type { RecoveryCopy } from '../../src-shared/api/recovery.ts';
import { messageOf } from '../../src-shared/model/problem.ts';
import type { Scene } from '../../src-shared/model/scene.ts';
import { api } from '../host/api.ts';
import { gestureOver } from '../state/editor.ts';
import { notify } from '../state/notices.ts';
import {
  addDocument,
  documentFor,
  summaryOf,
  unsavedDocuments,
  updateDocument,
  useWorkspace,
} from '../state/workspace.ts';
import { ask } from '../ui/dialogs.tsx';
import { formatTime } from '../ui/format-time.ts';
import { adoptDiskVersion } from './outside.ts';

/** Milliseconds from an edit to its copy. It is not put off by further edits, so steady work is covered too. */
const COPY_DELAY = 500;

/** Milliseconds. Copying a large level would make a drag stutter, so it waits for the release, but not for long. */
const DRAG_PATIENCE = 3000;

const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/** What main has a copy of. */
const kept = { root: '', scenes: new Map<string, Scene>() };

async function updateCopies(): Promise<void> {
  const root = useWorkspace.getState().project?.root ?? '';
  const unsaved = unsavedDocuments();
  for (const file of kept.scenes.keys()) {
    if (kept.root === root && unsaved.some((document) => document.file === file)) continue;
    await api.dropRecovery(kept.root, file, kept.root !== root);
    kept.scenes.delete(file);
  }
  kept.root = root;
  for (const { file, scene, saved, revision, outside } of unsaved) {
    const base = outside?.kind === 'changed' ? (outside.base ?? null) : saved;
    if (kept.scenes.get(file) !== scene)
      await api.keepRecovery(root, { kind: 'level', file, name: scene.name, value: scene, base, revision });
    kept.scenes.set(file, scene);
  }
}

/** Has main keep a copy of each unsaved level, and drop it when the level is saved or let go. */
export function keepRecoveryCopies(): void {
  let scheduled = false;
  let complained = false;

  let last = Promise.resolve();
  useWorkspace.subscribe(() => {
    if (scheduled) return;
    scheduled = true;
    last = last
      .then(() => pause(COPY_DELAY))
      .then(() => Promise.race([gestureOver(), pause(DRAG_PATIENCE)]))
      .then(() => {
        scheduled = false;
        return updateCopies();
      })
      .catch((error: unknown) => {
        if (!complained) notify(`No recovery copy is being kept. ${messageOf(error)}`, 'error');
        complained = true;
      });
  });
}

/** The edits come back unsaved, as one undo step over the file as it is now. */
async function recover(root: string, copy: RecoveryCopy): Promise<void> {
  if (copy.kind !== 'level') return;
  const { file, value: scene, base, revision } = copy;
  const summary = summaryOf(file);
  const opened = summary && (await api.openLevel(root, file).catch(() => null));
  if (!opened) {
    const { assets = {} } = scene;
    addDocument(file, { scene, assets, revision: revision ?? '', warnings: [] });
    updateDocument(file, () => ({
      saved: { ...scene, objects: [] },
      outside: summary?.error ? { kind: 'broken', problem: summary.error } : { kind: 'removed' },
    }));
    return;
  }
  if (!documentFor(file)) addDocument(file, opened);
  adoptDiskVersion(file, opened, scene, 'Recover');
  if (opened.revision !== revision)
    updateDocument(file, () => ({
      revision: revision ?? '',
      outside: { kind: 'changed', opened, base: base ?? undefined },
    }));
}

export async function offerRecovery(root: string): Promise<void> {
  const copies = await api.recoveryCopies(root);
  if (!copies[0]) return;
  const answer = await ask({
    title: 'Recover unsaved work?',
    body: (
      <>
        <p>Topple closed before these levels were saved:</p>
        <p className="verbatim">
          {copies.map(({ name, time }) => `${name}  ·  ${formatTime(time)}`).join('\n')}
        </p>
      </>
    ),
    answers: [
      { answer: 'discard', label: 'Discard', look: 'danger' },
      { answer: 'recover', label: 'Recover', look: 'primary' },
    ],
    dismissLabel: 'Not now',
  });
  if (answer === null) return;
  if (answer === 'recover') {
    for (const copy of copies.toReversed()) await recover(root, copy);
    useWorkspace.setState({ currentFile: copies[0].file });
    await updateCopies();
  }
  for (const { id } of copies) await api.setAsideRecovery(root, id);
}
