import type { CancelSignal, Progress } from './pool.ts';

// Node and browsers both have it.
declare function setTimeout(call: () => void, milliseconds: number): unknown;

const PAUSE_MS = 250;

/**
 * Passes on the first report at once, and then the latest after each pause, until the signal fires. Drawing every
 * report of a search costs as much as the search.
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
