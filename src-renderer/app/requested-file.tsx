import { attempt } from '../editor/attempt.tsx';
import { summaryOf, useWorkspace } from '../editor/documents/workspace.ts';
import { api } from '../editor/host/api.ts';
import { changeList, showLevel } from '../features/levels/index.ts';
import { editProp } from '../features/prop-editor/index.ts';
import { ask } from '../ui/dialogs.tsx';

async function offerToList(root: string, file: string): Promise<void> {
  const { scene } = await api.openLevel(root, file);
  const answer = await ask({
    title: `Add “${scene.name}” to this pack?`,
    body: <p>{file} is in the project's folder, but not in its list of levels.</p>,
    answers: [{ answer: 'add', label: 'Add', look: 'primary' }],
  });
  if (answer === null) return;
  if (await changeList(`Add the level “${scene.name}”`, () => api.listLevel(root, file)))
    await showLevel(file);
}

/** Shows the level or prop that the desktop or the command line asked for, once its project is open. */
export async function openRequestedFile(): Promise<void> {
  const { project } = useWorkspace.getState();
  const file = project && (await api.takeRequestedFile(project.root));
  if (!file) return;
  await attempt(`${file} could not be opened`, () => {
    if (/\.prop$/i.test(file)) return editProp(`res://${file}`);
    return summaryOf(file) ? showLevel(file) : offerToList(project.root, file);
  });
}
