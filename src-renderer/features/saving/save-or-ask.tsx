import { ToppleError } from '../../../src-shared/api/failure.ts';
import { messageOf } from '../../../src-shared/model/problem.ts';
import { inTurn } from '../../editor/host/write-queue.ts';
import { ask } from '../../ui/dialogs.tsx';
import { useConnection } from './connection.ts';
import { askForFolder } from './lost-folder.tsx';
import { askToReconnect } from './lost-host.tsx';

/**
 * If the host or the project's folder is gone, asks the designer for it and returns whether it is back. Otherwise null.
 */
async function offerWayBack(title: string, error: unknown): Promise<boolean | null> {
  if (!(error instanceof ToppleError)) return null;
  if (error.code === 'host_lost') return askToReconnect(title);
  const folderIsGone =
    error.problems[0]?.fix === 'find_folder' || useConnection.getState().state === 'project_not_open';
  return folderIsGone ? askForFolder(title) : null;
}

/** Returns true if it was saved. After a failure the edits are kept, and it offers to try again. */
export async function saveOrAsk(
  name: string,
  write: (overwrite: boolean) => Promise<void>,
  overwrite = false,
): Promise<boolean> {
  try {
    await inTurn(() => write(overwrite));
    return true;
  } catch (error) {
    const title = `“${name}” was not saved`;
    const isBack = await offerWayBack(title, error);
    if (isBack !== null) return isBack && saveOrAsk(name, write, overwrite);
    const conflict = error instanceof ToppleError && error.code === 'changed_on_disk';
    const advice = conflict
      ? 'If you overwrite it, the other version is kept as a backup.'
      : 'Your edits are still here, and the file is as it was.';
    const answer = await ask({
      title,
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
    return answer !== null && saveOrAsk(name, write, conflict || overwrite);
  }
}
