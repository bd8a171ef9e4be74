import type { DocumentKind, RecoveryCopy } from '../../../src-shared/api/recovery.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import { attempt } from '../../editor/attempt.tsx';
import { adoptDiskVersion } from '../../editor/documents/external-changes.ts';
import {
  addDocument,
  documentFor,
  summaryOf,
  updateDocument,
  useWorkspace,
} from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';
import { ask } from '../../ui/dialogs.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { notify } from '../../ui/notices.ts';
import { restoreUnsaved, setAsideUnsaved, updateCopies } from '../saving/index.ts';

const KIND_SUFFIXES: Partial<Record<DocumentKind, string>> = { prop: ' (prop)', recipe: ' (recipe)' };

/** The edits come back as one undo step over the file as it is now. If that has changed, a card asks what to do. */
async function recoverLevel(root: string, copy: RecoveryCopy & { kind: 'level' }): Promise<void> {
  const { file, value: scene, base, revision } = copy;
  const summary = summaryOf(file);
  const opened = summary && (await api.openLevel(root, file).catch(() => null));
  if (opened) {
    if (!documentFor(file)) addDocument(file, opened);
    adoptDiskVersion(file, opened, scene, 'Recover');
    if (opened.revision !== revision && ![base, scene].some((known) => sameData(known, opened.scene)))
      updateDocument(file, () => ({
        revision: revision ?? '',
        outside: { kind: 'changed', opened, base: base ?? undefined },
      }));
  } else {
    addDocument(file, { scene, assets: scene.assets ?? {}, revision: revision ?? '', warnings: [] });
    updateDocument(file, () => ({
      // There is no file to compare with, so make `saved` differ, so that the level counts as unsaved.
      saved: base && !sameData(base, scene) ? base : { ...scene, name: '' },
      outside: summary?.error ? { kind: 'broken', problem: summary.error } : { kind: 'removed' },
    }));
  }
  useWorkspace.setState({ currentFile: file });
}

/** Puts a copy back as unsaved work. Any unsaved edits that it replaces go to Recover work. */
export async function recover(root: string, copy: RecoveryCopy): Promise<void> {
  await setAsideUnsaved(copy.file);
  await (copy.kind === 'level' ? recoverLevel(root, copy) : restoreUnsaved(copy));
  // Keep offering the old copy until this editor has written its own.
  await updateCopies().then(
    () => api.setAsideRecovery(root, copy.id),
    () => {},
  );
}

async function recoverNewest(root: string, copies: RecoveryCopy[]): Promise<void> {
  // The Prop Editor holds one prop at a time.
  const slotOf = ({ kind, file }: RecoveryCopy): string => (kind === 'prop' ? kind : file);
  const newest = copies.filter((copy) => copy === copies.find((other) => slotOf(other) === slotOf(copy)));
  // Oldest first, so that the newest ends up in front.
  for (const copy of newest.toReversed())
    await attempt(`“${copy.name}” could not be recovered`, () => recover(root, copy));
  const left = copies.filter((copy) => !newest.includes(copy)).map(({ name }) => `“${name}”`);
  if (left.length > 0)
    notify(`Another window's edits to ${[...new Set(left)].join(', ')} are in File ▸ Recover work.`);
}

/** False if there was nothing to offer. */
export async function offerRecovery(root: string): Promise<boolean> {
  const copies = await api.recoveryCopies(root);
  if (copies.length === 0) return false;
  const answer = await ask({
    title: 'Recover unsaved work?',
    body: (
      <>
        <p>Topple closed before this was saved:</p>
        <p className="verbatim">
          {copies
            .map(({ kind, name, time }) => `${name}${KIND_SUFFIXES[kind] ?? ''}  ·  ${formatTime(time)}`)
            .join('\n')}
        </p>
        <p className="help">Whichever you choose, it stays in File ▸ Recover work.</p>
      </>
    ),
    answers: [
      { answer: 'discard', label: 'Discard', look: 'danger' },
      { answer: 'recover', label: 'Recover', look: 'primary' },
    ],
    dismissLabel: 'Not now',
  });
  if (answer === 'recover') await recoverNewest(root, copies);
  if (answer === 'discard') for (const { id } of copies) await api.setAsideRecovery(root, id);
  return true;
}
