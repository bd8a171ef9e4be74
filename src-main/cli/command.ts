import type { Command } from 'commander';
import { TUNING_FILE } from '../../src-shared/model/file-names.ts';
import { describeProblem, type Problem } from '../../src-shared/model/problem.ts';
import { projectOf } from '../project/find.ts';
import { deadLinkWarnings } from '../project/folder-checks.ts';
import { loadLevelFile, type LoadedLevel } from '../project/resources.ts';
import { clearProgress } from './progress.ts';

export const EXIT = { done: 0, checkFailed: 1, badInput: 2 } as const;

export interface Report {
  exit: (typeof EXIT)[keyof typeof EXIT];
  /** What `--json` prints. */
  json: object;
  /** What is printed without `--json`. */
  lines: string[];
}

/** Adds one command to the program. `finish` prints its report and sets the exit code. */
export type CommandDefinition = (program: Command, finish: (report: Report) => void) => void;

export function warn(messages: (Problem | string)[]): void {
  clearProgress();
  for (const message of messages) {
    process.stderr.write(`warning: ${typeof message === 'string' ? message : describeProblem(message)}\n`);
  }
}

export async function openScene(path: string): Promise<LoadedLevel> {
  const level = await loadLevelFile(path);
  const root = await projectOf(path);
  warn([...level.warnings, ...(root === null ? [] : await deadLinkWarnings(root, TUNING_FILE))]);
  return level;
}

/** Prints an error for each level that a command had to pass over, and returns the same for its JSON. */
export function reportUnreadable(problems: Problem[]): { ok: boolean; errors: Problem[] } {
  clearProgress();
  for (const problem of problems) process.stderr.write(`error: ${describeProblem(problem)}\n`);
  return { ok: problems.length === 0, errors: problems };
}
