import { InvalidArgumentError, type Command } from 'commander';
import type { Progress } from '../../src-shared/analysis/pool.ts';
import { describeProblem, type Problem } from '../../src-shared/model/problem.ts';
import { loadLevelFile, type LoadedLevel } from '../project/resources.ts';

export const EXIT = { done: 0, checkFailed: 1, badInput: 2 } as const;

export interface Report {
  exit: (typeof EXIT)[keyof typeof EXIT];
  /** What `--json` prints. */
  json: object;
  /** What people read. */
  lines: string[];
}

/** Adds one command to the program. `finish` prints its report and sets the exit code. */
export type CommandDefinition = (program: Command, finish: (report: Report) => void) => void;

export function wholeNumber(low: number, high: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${low} to ${high}.`);
  };
}

export function warn(messages: (Problem | string)[]): void {
  for (const message of messages) {
    process.stderr.write(`warning: ${typeof message === 'string' ? message : describeProblem(message)}\n`);
  }
}

export async function openScene(path: string): Promise<LoadedLevel> {
  const level = await loadLevelFile(path);
  warn(level.warnings);
  return level;
}

const CLEAR_LINE = '\r\u001b[2K';

/** One line that rewrites itself on a terminal. A log gets nothing. */
export function showProgress({ label, share }: Progress): void {
  if (process.stderr.isTTY)
    process.stderr.write(`${CLEAR_LINE}${String(Math.round(share * 100)).padStart(3)}%  ${label}\r`);
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}
