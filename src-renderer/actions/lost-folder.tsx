import { chooseFolder } from '../dialogs/FolderDialog.tsx';
import { api } from '../host/api.ts';
import { useConnection } from '../state/connection.ts';
import { useFeel } from '../state/feel.ts';
import { notify } from '../state/notices.ts';
import { currentProject, useWorkspace } from '../state/workspace.ts';
import { ask } from '../ui/dialogs.tsx';
import { attempt } from './attempt.tsx';
import { downloadWork } from './download-work.ts';
import { syncWithDisk } from './outside.ts';
import { rewriteCopies } from './recovery-copies.ts';
import { unsavedItems } from './unsaved.ts';

/** The open documents, their edits and the history all stay. */
async function follow(folder: string): Promise<true> {
  const before = currentProject();
  const { root } = await api.followProject(before.root, folder);
  // A change of root is otherwise a change of project, which lets the recipes' edits go.
  const { work } = useFeel.getState();
  useWorkspace.setState({ project: { ...before, root }, projectProblem: null });
  useFeel.setState({ work });
  useConnection.setState({ state: 'connected' });
  await Promise.all([rewriteCopies(root).catch(() => {}), syncWithDisk()]);
  notify(`The project is now at ${root}.`);
  return true;
}

async function askUntilFound(title: string): Promise<boolean> {
  const { root } = currentProject();
  const found = await api.findMovedProject(root).catch(() => null);
  const answer = await ask({
    title,
    body: (
      <>
        <p>Your edits are still here, but the project's folder is no longer at</p>
        <p className="verbatim">{root}</p>
        {found !== null && (
          <>
            <p>It has been renamed to</p>
            <p className="verbatim">{found}</p>
          </>
        )}
      </>
    ),
    answers:
      found === null
        ? [
            ...(unsavedItems().length > 0 ? [{ answer: 'download', label: 'Download my work' }] : []),
            { answer: 'browse', label: 'Find the folder…', look: 'primary' },
          ]
        : [
            { answer: 'browse', label: 'Choose another…' },
            { answer: 'found', label: 'Use that folder', look: 'primary' },
          ],
  });
  if (answer === 'download') downloadWork();
  if (answer === null || answer === 'download') return false;
  const folder =
    answer === 'found'
      ? found
      : await chooseFolder("Choose the project's folder", root.replace(/[^\\/]+$/, ''));
  if (folder === null) return false;
  return (await attempt('That folder cannot be used', () => follow(folder))) ?? askUntilFound(title);
}

let asking: Promise<boolean> | null = null;

/** Asks where the project's folder has gone. True once the editor works in the new place. */
export function askForFolder(title = 'Where is the project now?'): Promise<boolean> {
  asking ??= askUntilFound(title).finally(() => (asking = null));
  return asking;
}

/** The card on the stage cannot be reached from a dialog that holds unsaved work, such as the Prop Editor. */
export function watchFolder(): void {
  useWorkspace.subscribe(({ projectProblem: now }, { projectProblem: before }) => {
    const isInDialog = (): boolean => unsavedItems().some(({ kind }) => kind === 'prop' || kind === 'tuning');
    if (now?.fix === 'find_folder' && now !== before && isInDialog()) void askForFolder();
  });
}
