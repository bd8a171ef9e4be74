import { create } from 'zustand';
import { ToppleError } from '../../../src-shared/api/failure.ts';
import type { StoredProp } from '../../../src-shared/api/library.ts';
import { resourcePath } from '../../../src-shared/model/file-names.ts';
import { messageOf, plural } from '../../../src-shared/model/problem.ts';
import { findAsset, type PropAsset } from '../../../src-shared/model/scene.ts';
import { edit, editLevels } from '../../editor/documents/edits.ts';
import { syncWithDisk } from '../../editor/documents/external-changes.ts';
import { changeFiles } from '../../editor/documents/file-steps.ts';
import { currentProject, documentFor, useWorkspace } from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';
import { ask } from '../../ui/dialogs.tsx';
import { notify } from '../../ui/notices.ts';
import { saveAll } from '../saving/index.ts';
import { assetOf } from './draft.ts';
import { finishOutline } from './operations.ts';
import { following, sameDefaults } from './placements.ts';
import { complain, hasUnsavedProp, setSubject, usePropEditor, type Subject } from './store.ts';

/** Announces each save, for the library to show the prop. */
export const useSavedProp = create<{ id: string }>(() => ({ id: '' }));

/** An undo step that is made in parts, such as a prop's file and then its placements. */
export interface LibraryStep {
  label: string;
  mergeKey: symbol;
}

export const libraryStep = (label: string): LibraryStep => ({ label, mergeKey: Symbol(label) });

/** With no id, the prop gets a new file. */
export function writeProp(
  { label, mergeKey }: LibraryStep,
  id: string | null,
  asset: PropAsset,
  revision: string | null,
): Promise<StoredProp> {
  return changeFiles<StoredProp>(
    label,
    {
      kind: 'library',
      files: id === null ? [] : [resourcePath(id)],
      created: (saved) => [resourcePath(saved.id)],
      mergeKey,
    },
    ({ root }) => api.saveProp(root, id, asset, revision),
  );
}

/** Returns null if the designer declines to overwrite another program's change. */
async function write(
  step: LibraryStep,
  { id, revision }: Subject,
  asset: PropAsset,
): Promise<StoredProp | null> {
  try {
    return await writeProp(step, id, asset, revision);
  } catch (error) {
    if (!(error instanceof ToppleError) || error.code !== 'changed_on_disk') throw error;
    const answer = await ask({
      title: 'The prop changed on disk',
      body: `${error.message} If you overwrite it, the other version is kept as a backup.`,
      answers: [
        { answer: 'overwrite', label: 'Overwrite', look: 'danger' },
        { answer: 'copy', label: 'Save mine as a new prop', look: 'primary' },
      ],
    });
    return answer && writeProp(step, answer === 'overwrite' ? id : null, asset, null);
  }
}

/** Gives placements the prop's new material and use spots, and leaves their levels unsaved. */
export async function updatePlacements(
  { label, mergeKey }: LibraryStep,
  id: string,
  before: PropAsset,
  after: PropAsset,
): Promise<void> {
  if (sameDefaults(before, after)) return;
  const closed = (await api.usesOfProp(currentProject().root, id)).filter(({ file }) => !documentFor(file));
  const open = useWorkspace.getState().documents.filter(({ scene }) => !findAsset(scene.assets, id));
  const files = [...closed, ...open].map(({ file }) => file);
  const changed = await editLevels(files, label, following(id, id, before, after), { mergeKey });
  if (changed.length > 0)
    notify(`Placements of “${after.name}” changed in ${plural(changed.length, 'level')}.`, 'info', {
      label: 'Save all',
      run: () => void saveAll(),
    });
}

/**
 * Saves the prop and closes the Prop Editor, leaving one undo step. If it is not saved, returns false and stays open.
 */
export async function saveProp(): Promise<boolean> {
  if (!finishOutline()) return false;
  const { subject, draft } = usePropEditor.getState();
  if (!subject) return true;
  if (subject.id !== null && !hasUnsavedProp()) {
    setSubject(null);
    return true;
  }
  const step = libraryStep(`${subject.id === null ? 'Add' : 'Edit'} the prop “${draft.details.name}”`);
  const saved = await write(step, subject, assetOf(draft)).catch((error: unknown) =>
    complain(`The prop was not saved. ${messageOf(error)}`),
  );
  if (!saved) return false;
  notify(`Saved “${saved.asset.name}”.`);
  try {
    // Do this before the editor closes, so that no undo can come between the two parts of the step.
    if (subject.carriedAs !== undefined)
      edit(step.label, following(subject.carriedAs, saved.id, subject.asset, saved.asset), step.mergeKey);
    else if (saved.id === subject.id) await updatePlacements(step, saved.id, subject.asset, saved.asset);
    await syncWithDisk();
  } finally {
    setSubject(null);
  }
  useSavedProp.setState({ id: saved.id });
  return true;
}

/** Asks first if there are unsaved changes. */
export async function closePropEditor(): Promise<void> {
  const answer = hasUnsavedProp()
    ? await ask({
        title: `Save “${usePropEditor.getState().draft.details.name}”?`,
        body: 'The prop has changes that are not saved.',
        answers: [
          { answer: 'discard', label: 'Discard', look: 'danger' },
          { answer: 'save', label: 'Save', look: 'primary' },
        ],
        dismissLabel: 'Keep editing',
      })
    : 'discard';
  if (answer === 'save') await saveProp();
  if (answer === 'discard') setSubject(null);
}
