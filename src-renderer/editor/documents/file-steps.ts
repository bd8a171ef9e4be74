import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import type { FileEdit } from '../../../src-shared/api/undo.ts';
import { api } from '../host/api.ts';
import { syncInThisTurn } from './external-changes.ts';
import { newSubject, record, type Change, type MergeKey } from './history.ts';
import { writeInTurn } from './undo.ts';
import { currentProject } from './workspace.ts';

export interface FileStep<Result> {
  /** The prefix of the step's subject, so that a dialog can undo only its own kind of step. */
  kind: 'list' | 'settings' | 'artwork' | 'library';
  /** The files that the write may change or remove. */
  files: string[];
  /** The files that the write created, whose names are known only afterwards. */
  created?: (result: Result) => string[];
  /** Brings what an undo or a redo has changed into view. */
  reveal?: (result: Result) => void;
}

/**
 * Runs a write, and records how it changed the files. Images are not recorded: they stay on disk, referred to by path.
 */
export async function trackFiles<Result>(
  { kind, files, created, reveal }: FileStep<Result>,
  write: (project: ProjectView) => Promise<Result>,
): Promise<{ result: Result; changes: Change[] }> {
  const { root } = currentProject();
  const before = await api.readFiles(root, files);
  const result = await write(currentProject());
  const all = [...new Set([...files, ...(created?.(result) ?? [])])];
  const after = await api.readFiles(root, all);
  const edits = all
    .map((file, index): FileEdit => ({ file, from: before[index] ?? null, to: after[index] ?? null }))
    .filter(({ from, to }) => from !== to);
  if (edits.length === 0 || currentProject().root !== root) return { result, changes: [] };
  return { result, changes: [changeOf(kind, edits, reveal?.bind(null, result))] };
}

function changeOf(kind: string, edits: FileEdit[], reveal?: () => void): Change {
  const reversed = edits.map(({ file, from, to }) => ({ file, from: to, to: from }));
  return {
    subject: newSubject(kind),
    async write(direction) {
      await api.revertFiles(currentProject().root, direction === 'undo' ? reversed : edits);
      await syncInThisTurn();
    },
    show() {
      reveal?.();
      return false;
    },
  };
}

/** Writes some of the project's files straight to disk, as one undo step. Writes are queued. */
export function changeFiles<Result>(
  label: string,
  step: FileStep<Result> & { mergeKey?: MergeKey },
  write: (project: ProjectView) => Promise<Result>,
): Promise<Result> {
  return writeInTurn(async () => {
    const { result, changes } = await trackFiles(step, write);
    record(label, changes, { mergeKey: step.mergeKey });
    return result;
  });
}
