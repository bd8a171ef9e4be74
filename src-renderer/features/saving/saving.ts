import {
  documentFor,
  unsavedDocuments,
  updateDocument,
  useWorkspace,
} from '../../editor/documents/workspace.ts';
import { contributions } from '../../editor/features.ts';
import { api } from '../../editor/host/api.ts';
import { finishTerrainOrExplain } from '../../objects/terrain/index.ts';
import { ask } from '../../ui/dialogs.tsx';
import { saveOrAsk } from './save-or-ask.tsx';
import { unsavedNames } from './unsaved.ts';

async function write(file: string, overwrite: boolean): Promise<void> {
  for (const prepare of contributions('beforeSave')) await prepare(file);
  const { project } = useWorkspace.getState();
  const document = documentFor(file);
  if (!project || !document) return;
  const { scene } = document;
  const revision = await api.saveLevel(project.root, file, scene, overwrite ? null : document.revision);
  updateDocument(file, ({ outside }) => ({
    saved: scene,
    revision,
    outside: outside?.kind === 'removed' ? outside : null,
  }));
}

/** True once the level is on disk. */
export function saveLevel(file: string, overwrite = false): Promise<boolean> {
  return saveOrAsk(documentFor(file)?.scene.name ?? file, (force) => write(file, force), overwrite);
}

/** Saves what is unsaved besides levels: either the work in dialogs, or the rest. True once it is on disk. */
export async function saveOtherWork(where: 'in_dialogs' | 'in_panels'): Promise<boolean> {
  for (const work of contributions('unsaved')) {
    const isWanted = Boolean(work.inDialog) === (where === 'in_dialogs') && work.items().length > 0;
    if (isWanted && !(await work.save())) return false;
  }
  return true;
}

export async function saveAll(): Promise<boolean> {
  if (!finishTerrainOrExplain()) return false;
  for (const { file } of unsavedDocuments()) if (!(await saveLevel(file))) return false;
  return saveOtherWork('in_panels');
}

/** Asks about unsaved work. Returns true if it was saved or the designer chose to discard it. */
export async function mayLeaveProject(): Promise<boolean> {
  const names = unsavedNames();
  if (names.length === 0) return true;
  const answer = await ask({
    title: 'Save your changes?',
    body: `Unsaved: ${names.join(', ')}`,
    answers: [
      { answer: 'discard', label: "Don't save", look: 'danger' },
      { answer: 'save', label: 'Save', look: 'primary' },
    ],
  });
  return answer === 'discard' || (answer === 'save' && (await saveAll()));
}
