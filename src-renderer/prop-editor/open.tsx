import { findAsset } from '../../src-shared/model/scene.ts';
import { api } from '../host/api.ts';
import { chooseTool } from '../state/editor.ts';
import { currentLevel, currentProject } from '../state/workspace.ts';
import { showDialog } from '../ui/dialogs.tsx';
import { NEW_PROP } from './draft.ts';
import { PropEditor } from './PropEditor.tsx';
import { setSubject, usePropEditor, type Subject } from './store.ts';

async function openPropEditor(subject: Subject): Promise<void> {
  if (usePropEditor.getState().subject) return;
  chooseTool('select');
  setSubject(subject);
  await showDialog((close) => {
    const stop = usePropEditor.subscribe((state) => {
      if (state.subject) return;
      stop();
      close(null);
    });
    return <PropEditor subject={subject} />;
  });
}

/** A level from a pack carries its props itself, and those have no file to save to. */
async function subjectFor(id: string): Promise<Subject> {
  const level = currentLevel();
  const carried = findAsset(level?.scene.assets, id) && findAsset(level?.assets, id);
  if (carried) return { id: null, asset: carried, revision: null, carriedAs: id };
  return { ...(await api.openProp(currentProject().root, id)), imageFrom: id };
}

export function newProp(): Promise<void> {
  return openPropEditor({ id: null, asset: NEW_PROP, revision: null });
}

export async function editProp(id: string): Promise<void> {
  return openPropEditor(await subjectFor(id));
}

export async function duplicateProp(id: string): Promise<void> {
  const { asset, imageFrom } = await subjectFor(id);
  return openPropEditor({
    id: null,
    asset: { ...asset, name: `${asset.name} copy` },
    revision: null,
    imageFrom,
  });
}
