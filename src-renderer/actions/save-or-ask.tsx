import { ToppleError } from '../../src-shared/api/failure.ts';
import { messageOf } from '../../src-shared/model/problem.ts';
import { inTurn } from '../host/write-queue.ts';
import { ask } from '../ui/dialogs.tsx';

/** True once it is on disk. After a failure the edits are still there, and it offers to try again. */
export async function saveOrAsk(
  name: string,
  write: (overwrite: boolean) => Promise<void>,
  overwrite = false,
): Promise<boolean> {
  try {
    await inTurn(() => write(overwrite));
    return true;
  } catch (error) {
    const conflict = error instanceof ToppleError && error.code === 'changed_on_disk';
    const advice = conflict
      ? 'If you overwrite it, the other version is kept as a backup.'
      : 'Your edits are still here, and the file is as it was.';
    const answer = await ask({
      title: `“${name}” was not saved`,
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
