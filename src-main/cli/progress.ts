import type { Progress } from '../../src-shared/analysis/pool.ts';
import { clamp } from '../../src-shared/math/scalar.ts';

const CLEAR_LINE = '\r\u001b[2K';

const BAR_WIDTH = 24;

/** Never as wide as the terminal: a line that wraps cannot be rewritten. A label may hold a file's name. */
export function progressLine({ label, share }: Progress, columns: number): string {
  const done = clamp(share, 0, 1);
  const bar = '█'.repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
  const percent = String(Math.floor(done * 100)).padStart(3);
  return `${bar} ${percent}%  ${label.replaceAll(/\p{Cc}/gu, ' ')}`.slice(0, columns - 1);
}

/** One line that rewrites itself on a terminal. A log gets nothing. */
export function showProgress(progress: Progress): void {
  const { isTTY, columns } = process.stderr;
  if (isTTY) process.stderr.write(`${CLEAR_LINE}${progressLine(progress, columns || 80)}\r`);
}

/** A line that stays above the progress bar, for someone who is watching. */
export function showNews(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`${CLEAR_LINE}${text}\n`);
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}
