import { ToppleError } from '../../src-shared/api/failure.ts';
import type { StoredProp } from '../../src-shared/api/library.ts';
import { messageOf, plural } from '../../src-shared/model/problem.ts';
import { findAsset, type PropAsset } from '../../src-shared/model/scene.ts';
import { syncWithDisk } from '../actions/outside.ts';
import { saveAll } from '../actions/saving.ts';
import { api } from '../host/api.ts';
import { edit } from '../state/edits.ts';
import { record } from '../state/history.ts';
import { revealInLibrary } from '../state/library.ts';
import { notify } from '../state/notices.ts';
import { addDocument, documentFor, updateDocument, useWorkspace } from '../state/workspace.ts';
import { ask } from '../ui/dialogs.tsx';
import { assetOf } from './draft.ts';
import { following, sameDefaults } from './placements.ts';
import { complain, hasUnsavedProp, setSubject, usePropEditor, type Subject } from './store.ts';

/** Null when the designer would rather not replace what another program wrote. */
async function write(root: string, { id, revision }: Subject, asset: PropAsset): Promise<StoredProp | null> {
  try {
    return await api.saveProp(root, id, asset, revision);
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
    return answer && api.saveProp(root, answer === 'overwrite' ? id : null, asset, null);
  }
}

/** Gives placements the prop's new material and use spots, as one unsaved undo step in each level that has any. */
export async function updatePlacements(
  root: string,
  id: string,
  before: PropAsset,
  after: PropAsset,
): Promise<void> {
  if (sameDefaults(before, after)) return;
  for (const { file } of await api.usesOfProp(root, id))
    if (!documentFor(file)) addDocument(file, await api.openLevel(root, file));
  let levels = 0;
  for (const { file, scene } of useWorkspace.getState().documents) {
    if (findAsset(scene.assets, id)) continue;
    updateDocument(file, (document) =>
      record(document, `Update ${after.name}`, following(id, id, before, after)),
    );
    if (documentFor(file)?.scene !== scene) levels++;
  }
  if (levels > 0)
    notify(`Placements of “${after.name}” changed in ${plural(levels, 'level')}.`, 'info', {
      label: 'Save all',
      run: () => void saveAll(),
    });
}

/** Saves the prop and closes the Prop Editor. False, with the editor still open, if it was not saved. */
export async function saveProp(): Promise<boolean> {
  const { subject, draft } = usePropEditor.getState();
  const root = useWorkspace.getState().project?.root;
  if (!subject || root === undefined) return true;
  if (subject.id !== null && !hasUnsavedProp()) {
    setSubject(null);
    return true;
  }
  const saved = await write(root, subject, assetOf(draft)).catch((error: unknown) =>
    complain(`The prop was not saved. ${messageOf(error)}`),
  );
  if (!saved) return false;
  await syncWithDisk();
  setSubject(null);
  revealInLibrary(saved.id);
  notify(`Saved “${saved.asset.name}”.`);
  if (subject.carriedAs !== undefined)
    edit(`Update ${saved.asset.name}`, following(subject.carriedAs, saved.id, subject.asset, saved.asset));
  else if (saved.id === subject.id) await updatePlacements(root, saved.id, subject.asset, saved.asset);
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
