import type { Api } from '../../../src-shared/api/requests.ts';
import type { UndoRequests } from '../../../src-shared/api/undo.ts';
import { contentOf, revertFiles } from '../../project/revert-files.ts';
import type { OpenProject } from '../open-project.ts';
import { listOf, orNull, record, text, type Check } from './argument-checks.ts';

export const UNDO_ARGUMENTS: Record<keyof UndoRequests, Check[]> = {
  readFiles: [text, listOf(text)],
  revertFiles: [text, listOf(record({ file: text, from: orNull(text), to: orNull(text) }))],
  revertRename: [text, text, text, text],
  revertDelete: [text, text],
};

export function undoRequests(opened: (root: string) => OpenProject): Pick<Api, keyof UndoRequests> {
  return {
    readFiles: async (root, files) => Promise.all(files.map((file) => contentOf(opened(root).project, file))),
    revertFiles: async (root, edits) => revertFiles(opened(root).project, edits).then(() => null),
    revertRename: async (root, file, name, target) => ({
      ...(await opened(root).project.renameLevel(file, name, target)),
      project: await opened(root).overview.view(),
    }),
    revertDelete: async (root, key) => ({
      file: await opened(root).trash.restore(key, 'saved'),
      project: await opened(root).overview.view(),
    }),
  };
}
