import { messageOf } from '../../src-shared/model/problem.ts';
import { ask } from '../ui/dialogs.tsx';
import { logError } from './host/error-log.ts';

export async function showError(title: string, error: unknown): Promise<void> {
  logError(error);
  await ask({
    title,
    body: <p className="verbatim">{messageOf(error)}</p>,
    answers: [],
    dismissLabel: 'Close',
  });
}

/** Runs something that may fail, and shows why if it does. Undefined after a failure. */
export async function attempt<Result>(
  failureTitle: string,
  action: () => Result | Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await action();
  } catch (error) {
    await showError(failureTitle, error);
    return undefined;
  }
}
