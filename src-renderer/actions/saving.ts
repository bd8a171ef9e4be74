import { api } from '../host/api.ts';
import { documentFor, unsavedDocuments, updateDocument, useWorkspace } from '../state/workspace.ts';
import { finishTerrainOrExplain } from '../tools/terrain-tool.ts';
import { ask } from '../ui/dialogs.tsx';
import { saveFeel } from './feel-files.ts';
import { saveOrAsk } from './save-or-ask.tsx';
import { unsavedNames } from './unsaved.ts';

async function write(file: string, overwrite: boolean): Promise<void> {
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

export async function saveAll(): Promise<boolean> {
  if (!finishTerrainOrExplain()) return false;
  for (const { file } of unsavedDocuments()) if (!(await saveLevel(file))) return false;
  return saveFeel();
}

/** Asks about unsaved work. True when it is saved, or the designer has let it go. */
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
