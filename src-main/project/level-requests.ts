import type { ProjectView, Requests } from '../../src-shared/api.ts';
import { SCENE } from '../documents/formats.ts';
import { canonicalText } from '../documents/write.ts';
import { importFiles } from '../exchange/import.ts';
import type { OpenProject } from './open-project.ts';
import { rememberProject } from './recent.ts';
import { entriesOf } from './project.ts';
import { Resources } from './resources.ts';

export type Handlers = {
  [Name in keyof Requests]: (...args: Parameters<Requests[Name]>) => Promise<ReturnType<Requests[Name]>>;
};

type LevelRequest =
  | 'viewProject'
  | 'openLevel'
  | 'rememberLevel'
  | 'saveLevel'
  | 'addLevel'
  | 'renameLevel'
  | 'relistLevel'
  | 'listLevel'
  | 'moveLevel'
  | 'importLevels'
  | 'deleteLevel'
  | 'deletedLevels'
  | 'restoreLevel'
  | 'keepRecovery'
  | 'dropRecovery'
  | 'recoveryCopies';

/** The requests that act on the levels of an open project. */
export function levelRequests(opened: (root: string) => OpenProject): Pick<Handlers, LevelRequest> {
  const view = (root: string): Promise<ProjectView> => opened(root).overview.view();
  const nothing = (): null => null;
  return {
    viewProject: view,
    openLevel: async (root, file) => {
      const { scene, assets, revision, warnings } = await opened(root).project.loadLevel(
        file,
        new Resources(root, 'forgiving'),
      );
      return { scene, assets, revision, warnings };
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
      const { project } = opened(root);
      await project.loadLevel(file, new Resources(root, 'forgiving'));
      await project.editManifest(async (manifest) => {
        if (entriesOf(manifest).some((entry) => entry.file === file)) return;
        if (manifest.episodes.length === 0) manifest.episodes.push({ name: 'Episode 1', levels: [] });
        manifest.episodes.at(-1)!.levels.push({ file });
      });
      return view(root);
    },
    moveLevel: async (root, file, episode, index) => {
      await opened(root).project.moveLevel(file, episode, index);
      return view(root);
    },
    importLevels: async (root, files, sizes) =>
      importFiles(
        opened(root).project,
        files.map(({ name, base64 }) => ({ file: name, read: async () => Buffer.from(base64, 'base64') })),
        sizes,
      ),

    deleteLevel: async (root, file, name, unsaved) => ({
      key: await opened(root).trash.delete(file, name, unsaved),
      project: await view(root),
    }),
    deletedLevels: async (root) => opened(root).trash.list(),
    restoreLevel: async (root, key) => ({
      file: await opened(root).trash.restore(key),
      project: await view(root),
    }),

    keepRecovery: async (root, file, scene, revision) =>
      opened(root).recovery.keep(file, scene, revision).then(nothing),
    dropRecovery: async (root, file) => opened(root).recovery.drop(file).then(nothing),
    recoveryCopies: async (root) => opened(root).recovery.offer(),
  };
}
