import type { ConflictRequests } from '../../../src-shared/api/conflicts.ts';
import type { Api } from '../../../src-shared/api/requests.ts';
import { setUpMerging } from '../../git/merge-setup.ts';
import { inspectConflict, resolveConflict } from '../../project/conflicts.ts';
import { Project } from '../../project/project.ts';
import { oneOf, text, type Check } from './argument-checks.ts';

const choices: Check = { type: 'object', additionalProperties: oneOf(['ours', 'theirs']) };

export const CONFLICT_ARGUMENTS: Record<keyof ConflictRequests, Check[]> = {
  inspectConflict: [text, text],
  resolveConflict: [text, text, text, choices],
  setUpMerging: [text],
};

export function conflictRequests(
  chosenFolder: (folder: string) => string,
): Pick<Api, keyof ConflictRequests> {
  const projectAt = (root: string): Promise<Project> => Project.open(chosenFolder(root));
  return {
    inspectConflict: async (root, file) => inspectConflict(await projectAt(root), file),
    resolveConflict: async (root, file, revision, answers) =>
      resolveConflict(await projectAt(root), file, revision, answers),
    setUpMerging: async (root) => setUpMerging((await projectAt(root)).root).then(() => null),
  };
}
