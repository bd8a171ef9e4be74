import type { Progress } from '../../src-shared/analysis/pool.ts';
import { clamp } from '../../src-shared/math/scalar.ts';

const CLEAR_LINE = '\r\u001b[2K';

const BAR_WIDTH = 24;

/**
 * Kept narrower than the terminal, since a wrapped line cannot be rewritten. Control characters are replaced, since a
 * label may hold a file name.
 */
export function progressLine({ label, share }: Progress, columns: number): string {
  const done = clamp(share, 0, 1);
  const bar = '█'.repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
  const percent = String(Math.floor(done * 100)).padStart(3);
  return `${bar} ${percent}%  ${label.replaceAll(/\p{Cc}/gu, ' ')}`.slice(0, columns - 1);
}

/** Shows one self-overwriting line on a terminal. Prints nothing when stderr is redirected. */
export function showProgress(progress: Progress): void {
  const { isTTY, columns } = process.stderr;
  if (isTTY) process.stderr.write(`${CLEAR_LINE}${progressLine(progress, columns || 80)}\r`);
}

/** Prints a permanent line above the progress bar, only on a terminal. */
export function showNews(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`${CLEAR_LINE}${text}\n`);
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}
