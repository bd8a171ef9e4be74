import type { ConflictRequests } from '../../../src-shared/api/conflicts.ts';
import type { Api } from '../../../src-shared/api/requests.ts';
import { isJsonObject } from '../../../src-shared/model/json.ts';
import { inspectConflict, resolveConflict } from '../../project/conflicts.ts';
import { Project } from '../../project/project.ts';
import { text, type Check } from './argument-checks.ts';

export const CONFLICT_ARGUMENTS: Record<keyof ConflictRequests, Check[]> = {
  inspectConflict: [text, text],
  resolveConflict: [text, text, text, isJsonObject],
};

export function conflictRequests(
  chosenFolder: (folder: string) => string,
): Pick<Api, keyof ConflictRequests> {
  const projectAt = (root: string): Promise<Project> => Project.open(chosenFolder(root));
  return {
    inspectConflict: async (root, file) => inspectConflict(await projectAt(root), file),
    resolveConflict: async (root, file, revision, choices) =>
      resolveConflict(await projectAt(root), file, revision, choices),
  };
}
