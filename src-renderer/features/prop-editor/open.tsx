import { findAsset, type PropAsset } from '../../../src-shared/model/scene.ts';
import { currentLevel, currentProject } from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';
import { chooseTool } from '../../editor/tools/tool-state.ts';
import { showDialog } from '../../ui/dialogs.tsx';
import { blankProp, draftOf } from './draft.ts';
import { PropEditor } from './PropEditor.tsx';
import { change, choose, fitView, setCorners, setSubject, usePropEditor, type Subject } from './store.ts';
import type { PropWork } from './unsaved-prop.ts';

function editorClosed(): Promise<void> {
  return new Promise((resolve) => {
    const stop = usePropEditor.subscribe(({ subject }) => {
      if (subject) return;
      stop();
      resolve();
    });
  });
}

async function openPropEditor(subject: Subject): Promise<void> {
  if (usePropEditor.getState().subject) return;
  chooseTool('select');
  setSubject(subject);
  await showDialog((close) => {
    void editorClosed().then(() => close(null));
    return <PropEditor subject={subject} />;
  });
}

/** A level from a pack embeds its props, and those have no file to save to. */
async function subjectFor(id: string): Promise<Subject> {
  const level = currentLevel();
  const carried = findAsset(level?.scene.assets, id) && findAsset(level?.assets, id);
  if (carried) return { id: null, asset: carried, revision: null, carriedAs: id };
  return { ...(await api.openProp(currentProject().root, id)), imageFrom: id };
}

/** Opens `base` with the work as an unsaved edit of it, after any prop that is open now has been closed. */
export async function reopenProp(
  { asset, outline, ...opened }: PropWork,
  base: PropAsset,
  revision: string | null,
): Promise<void> {
  while (usePropEditor.getState().subject) await editorClosed();
  void openPropEditor({ ...opened, asset: base, revision });
  change(draftOf(asset));
  if (outline) {
    choose({ tab: outline.tab });
    setCorners(outline.corners);
  }
  fitView();
}

export function newProp(): Promise<void> {
  return openPropEditor({ id: null, asset: blankProp(), revision: null });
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
