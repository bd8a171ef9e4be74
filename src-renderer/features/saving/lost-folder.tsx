import { attempt } from '../../editor/attempt.tsx';
import { chooseFolder } from '../../editor/controls/FolderDialog.tsx';
import { syncWithDisk } from '../../editor/documents/external-changes.ts';
import { currentProject, useWorkspace } from '../../editor/documents/workspace.ts';
import { contributions } from '../../editor/features.ts';
import { api } from '../../editor/host/api.ts';
import { ask } from '../../ui/dialogs.tsx';
import type { Dispose } from '../../ui/dispose.ts';
import { notify } from '../../ui/notices.ts';
import { useConnection } from './connection.ts';
import { downloadWork } from './download-work.ts';
import { rewriteCopies } from './recovery-copies.ts';
import { unsavedItems } from './unsaved.ts';

/** Switches to the project's new folder. The open documents, their edits and the history are all kept. */
async function follow(folder: string): Promise<true> {
  const before = currentProject();
  const { root } = await api.followProject(before.root, folder);
  useWorkspace.setState(({ moves }) => ({
    project: { ...before, root },
    projectProblem: null,
    moves: moves + 1,
  }));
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

/** Asks for a lost folder at once if a dialog, such as the Prop Editor, holds unsaved work and covers the card. */
export function watchFolder(): Dispose {
  return useWorkspace.subscribe(({ projectProblem: now }, { projectProblem: before }) => {
    const isInDialog = (): boolean =>
      contributions('unsaved').some((work) => work.inDialog && work.items().length > 0);
    if (now?.fix === 'find_folder' && now !== before && isInDialog()) void askForFolder();
  });
}
