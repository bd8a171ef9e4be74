import type { EpisodeRef } from '../../src-shared/api/pack.ts';
import { plural } from '../../src-shared/model/problem.ts';
import { askName } from '../dialogs/NameDialog.tsx';
import { api } from '../host/api.ts';
import { revealEpisode } from '../state/level-list.ts';
import { notify } from '../state/notices.ts';
import { currentProject } from '../state/workspace.ts';
import { changeList } from './levels.ts';

export async function newEpisode(): Promise<void> {
  const { episodes } = currentProject();
  const name = await askName('New episode', 'Create', `Episode ${episodes.length + 1}`);
  if (name === null) return;
  await changeList('The episode could not be added', ({ root }) => api.addEpisode(root, name));
  revealEpisode(episodes.length);
}

export async function renameEpisode(episode: EpisodeRef): Promise<void> {
  const name = await askName('Rename episode', 'Rename', episode.name);
  if (name !== null)
    await changeList('The episode could not be renamed', ({ root }) =>
      api.renameEpisode(root, episode, name),
    );
}

export async function moveEpisode(episode: EpisodeRef, index: number): Promise<void> {
  await changeList('The episode could not be moved', ({ root }) => api.moveEpisode(root, episode, index));
  revealEpisode(index);
}

/** Asks nothing, because no level goes with it. */
export async function deleteEpisode(episode: EpisodeRef): Promise<void> {
  await changeList('The episode could not be deleted', async ({ root, episodes }) => {
    const view = await api.removeEpisode(root, episode);
    const count = episodes[episode.index]?.levels.length ?? 0;
    const heir = view.episodes[Math.max(0, episode.index - 1)]!;
    notify(
      `Deleted “${episode.name}”.${count > 0 ? ` Its ${plural(count, 'level')} moved to “${heir.name}”.` : ''}`,
    );
    return view;
  });
}
