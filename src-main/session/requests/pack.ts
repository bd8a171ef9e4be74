import { HARDEST } from '../../../src-shared/analysis/difficulty.ts';
import type { PackRequests } from '../../../src-shared/api/pack.ts';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import type { Api } from '../../../src-shared/api/requests.ts';
import type { Manifest } from '../../../src-shared/model/scene.ts';
import {
  addEpisode,
  moveEpisode,
  moveLevels,
  removeEpisode,
  renameEpisode,
  reorderEpisode,
  setCurve,
  setDrafts,
} from '../../project/episodes.ts';
import type { OpenProject } from '../open-project.ts';
import { episodeRef, flag, index, listOf, name, orNull, text, type Check } from './argument-checks.ts';

export const PACK_ARGUMENTS: Record<keyof PackRequests, Check[]> = {
  renamePack: [text, name],
  setDrafts: [text, listOf(text), flag],
  moveLevels: [text, listOf(text), episodeRef],
  addEpisode: [text, name],
  renameEpisode: [text, episodeRef, name],
  moveEpisode: [text, episodeRef, index],
  setCurve: [
    text,
    episodeRef,
    orNull({ ...listOf({ type: 'number', minimum: 0, maximum: HARDEST }), minItems: 1 }),
  ],
  reorderEpisode: [text, episodeRef, listOf(text)],
  removeEpisode: [text, episodeRef],
};

export function packRequests(opened: (root: string) => OpenProject): Pick<Api, keyof PackRequests> {
  const editing = async (root: string, edit: (manifest: Manifest) => unknown): Promise<ProjectView> => {
    await opened(root).project.editManifest(async (manifest) => edit(manifest));
    return opened(root).overview.view();
  };
  return {
    renamePack: (root, title) => editing(root, (manifest) => (manifest.name = title.trim())),
    setDrafts: (root, files, draft) => editing(root, (manifest) => setDrafts(manifest, files, draft)),
    moveLevels: (root, files, episode) => editing(root, (manifest) => moveLevels(manifest, files, episode)),
    addEpisode: (root, title) => editing(root, (manifest) => addEpisode(manifest, title.trim())),
    renameEpisode: (root, episode, title) =>
      editing(root, (manifest) => renameEpisode(manifest, episode, title.trim())),
    moveEpisode: (root, episode, place) => editing(root, (manifest) => moveEpisode(manifest, episode, place)),
    setCurve: (root, episode, curve) => editing(root, (manifest) => setCurve(manifest, episode, curve)),
    reorderEpisode: (root, episode, files) =>
      editing(root, (manifest) => reorderEpisode(manifest, episode, files)),
    removeEpisode: (root, episode) => editing(root, (manifest) => removeEpisode(manifest, episode)),
  };
}
