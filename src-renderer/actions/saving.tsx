import { ToppleError } from '../../src-shared/api.ts';
import { messageOf } from '../../src-shared/model/problem.ts';
import { api } from '../host/api.ts';
import { documentFor, unsavedDocuments, updateDocument, useWorkspace } from '../state/workspace.ts';
import { inTurn } from '../state/write-queue.ts';
import { ask } from '../ui/dialogs.tsx';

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

/** True once the level is on disk. After a failure the edits are still there, and it offers to try again. */
export async function saveLevel(file: string, overwrite = false): Promise<boolean> {
  try {
    await inTurn(() => write(file, overwrite));
    return true;
  } catch (error) {
    const conflict = error instanceof ToppleError && error.code === 'changed_on_disk';
    const advice = conflict
      ? 'If you overwrite it, the other version is kept as a backup.'
      : 'Your edits are still here, and the file is as it was.';
    const answer = await ask({
      title: `“${documentFor(file)?.scene.name}” was not saved`,
      body: (
        <>
          <p className="verbatim">{messageOf(error)}</p>
          <p>{advice}</p>
        </>
      ),
      answers: [
        conflict
          ? { answer: 'again', label: 'Overwrite', look: 'danger' }
          : { answer: 'again', label: 'Try again', look: 'primary' },
      ],
    });
    return answer !== null && saveLevel(file, conflict || overwrite);
  }
}

export async function saveAll(): Promise<boolean> {
  for (const { file } of unsavedDocuments()) if (!(await saveLevel(file))) return false;
  return true;
}

/** Asks about unsaved work. True when it is saved, or the designer has let it go. */
export async function mayLeaveProject(): Promise<boolean> {
  const names = unsavedDocuments().map(({ scene }) => scene.name);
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
