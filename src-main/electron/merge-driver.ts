import { app } from 'electron';
import { messageOf } from '../../src-shared/model/problem.ts';
import { runMergeDriver } from '../git/merge-driver.ts';

/** The desktop application's equivalent of `topple merge`. It opens no window, and works beside a running editor. */
export async function mergeAndQuit(words: string[]): Promise<void> {
  app.dock?.hide();
  const [base = '', ours = '', theirs = '', file] = words.filter((word, index) => index > 0 || word !== '--');
  const { code, lines } = await runMergeDriver({ base, ours, theirs }, file).then(
    (report) => ({ code: report.conflicts.length > 0 ? 1 : 0, lines: report.lines }),
    (error: unknown) => ({ code: 2, lines: [`error: ${messageOf(error)}`] }),
  );
  process.stderr.write(lines.map((line) => `${line}\n`).join(''), () => app.exit(code));
}
