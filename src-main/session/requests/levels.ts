import type { LevelRequests } from '../../../src-shared/api/levels.ts';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import type { Api } from '../../../src-shared/api/requests.ts';
import { withoutReferenceWarnings } from '../../documents/checks.ts';
import { SCENE } from '../../documents/formats.ts';
import { canonicalText } from '../../documents/write.ts';
import { Resources } from '../../project/resources.ts';
import type { OpenProject } from '../open-project.ts';
import { rememberProject } from '../recent.ts';
import { index, name, orNull, scene, text, type Check } from './argument-checks.ts';

export const LEVEL_ARGUMENTS: Record<keyof LevelRequests, Check[]> = {
  openLevel: [text, text],
  rememberLevel: [text, text],
  saveLevel: [text, text, scene, orNull(text)],
  addLevel: [text, scene, orNull(text)],
  renameLevel: [text, text, name],
  relistLevel: [text, text, scene],
  listLevel: [text, text],
  moveLevel: [text, text, index, index],
  deleteLevel: [text, text, text, orNull(scene)],
  deletedLevels: [text],
  restoreLevel: [text, text],
};

export function levelRequests(opened: (root: string) => OpenProject): Pick<Api, keyof LevelRequests> {
  const view = (root: string): Promise<ProjectView> => opened(root).overview.view();
  const nothing = (): null => null;
  return {
    openLevel: async (root, file) => {
      const { scene, assets, revision, warnings } = await opened(root).project.loadLevel(
        file,
        new Resources(root, 'forgiving'),
      );
      return { scene, assets, revision, warnings: withoutReferenceWarnings(warnings, scene) };
    },
    rememberLevel: async (root, file) =>
      rememberProject(opened(root).project.root, { lastLevel: file }).then(nothing),
    saveLevel: async (root, file, scene, revision) => opened(root).project.saveLevel(file, scene, revision),
    addLevel: async (root, scene, after) => ({
      file: await opened(root).project.addLevel(scene, after),
      project: await view(root),
    }),
    renameLevel: async (root, file, name) => ({
      ...(await opened(root).project.renameLevel(file, name.trim())),
      project: await view(root),
    }),
    relistLevel: async (root, file, scene) => {
      const listing = { entry: { file }, episode: Infinity, index: Infinity };
      return {
        file: await opened(root).project.putBack(listing, Buffer.from(canonicalText(SCENE, scene))),
        project: await view(root),
      };
    },
    listLevel: async (root, file) => {
      await opened(root).project.listLevel(file);
      return view(root);
    },
    moveLevel: async (root, file, episode, index) => {
      await opened(root).project.moveLevel(file, episode, index);
      return view(root);
    },

    deleteLevel: async (root, file, name, unsaved) => ({
      key: await opened(root).trash.delete(file, name, unsaved),
      project: await view(root),
    }),
    deletedLevels: async (root) => opened(root).trash.list(),
    restoreLevel: async (root, key) => ({
      file: await opened(root).trash.restore(key),
      project: await view(root),
    }),
  };
}
