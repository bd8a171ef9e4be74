import type { CancelSignal, Progress } from './pool.ts';

// Declared here because src-shared has neither DOM nor Node types. Both platforms provide it.
declare function setTimeout(call: () => void, milliseconds: number): unknown;

const PAUSE_MS = 250;

/**
 * Throttles progress reports until the signal aborts: the first goes at once, then the latest after each pause. Drawing
 * every report would cost as much as the search itself.
 */
export function pacedProgress(
  show: (progress: Progress) => void,
  signal: CancelSignal,
): (progress: Progress) => void {
  let pausing = false;
  let waiting: Progress | null = null;
  const report = (progress: Progress): void => {
    waiting = pausing ? progress : null;
    if (pausing || signal.aborted) return;
    pausing = true;
    setTimeout(() => {
      pausing = false;
      if (waiting) report(waiting);
    }, PAUSE_MS);
    show(progress);
  };
  return report;
}
