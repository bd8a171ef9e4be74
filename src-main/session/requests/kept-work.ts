import type { KeptWorkRequests } from '../../../src-shared/api/kept-work.ts';
import type { Api } from '../../../src-shared/api/requests.ts';
import type { OpenProject } from '../open-project.ts';
import { text, type Check } from './argument-checks.ts';

export const KEPT_WORK_ARGUMENTS: Record<keyof KeptWorkRequests, Check[]> = {
  keptWork: [text],
  previewKept: [text, text],
  restoreKept: [text, text],
  saveKeptCopy: [text, text, text],
};

export function keptWorkRequests(
  opened: (root: string) => OpenProject,
  chosenFolder: (folder: string) => string,
): Pick<Api, keyof KeptWorkRequests> {
  return {
    keptWork: async (root) => opened(root).keptWork.list(),
    previewKept: async (root, id) => opened(root).keptWork.preview(id),
    restoreKept: async (root, id) => opened(root).keptWork.restore(id),
    saveKeptCopy: async (root, id, folder) => opened(root).keptWork.saveCopy(id, chosenFolder(folder)),
  };
}
