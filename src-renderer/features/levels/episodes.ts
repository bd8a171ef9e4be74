import type { EpisodeRef } from '../../../src-shared/api/pack.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { revealEpisode } from '../../editor/documents/level-list.ts';
import { notifyWithUndo } from '../../editor/documents/undo.ts';
import { currentProject } from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';
import { askName } from '../../ui/NameDialog.tsx';
import { changeList } from './levels.ts';

export async function newEpisode(): Promise<void> {
  const { episodes } = currentProject();
  const name = await askName('New episode', 'Create', `Episode ${episodes.length + 1}`);
  if (name === null) return;
  await changeList(`Add the episode “${name}”`, ({ root }) => api.addEpisode(root, name));
  revealEpisode(episodes.length);
}

export async function renameEpisode(episode: EpisodeRef): Promise<void> {
  const name = await askName('Rename episode', 'Rename', episode.name);
  if (name !== null)
    await changeList(`Rename the episode “${episode.name}” to “${name}”`, ({ root }) =>
      api.renameEpisode(root, episode, name),
    );
}

export async function moveEpisode(episode: EpisodeRef, index: number): Promise<void> {
  await changeList(`Move the episode “${episode.name}”`, ({ root }) => api.moveEpisode(root, episode, index));
  revealEpisode(index);
}

/** Needs no confirmation, because the episode's levels are kept. */
export async function deleteEpisode(episode: EpisodeRef): Promise<void> {
  const label = `Delete the episode “${episode.name}”`;
  const count = currentProject().episodes[episode.index]?.levels.length ?? 0;
  if (!(await changeList(label, ({ root }) => api.removeEpisode(root, episode)))) return;
  const heir = currentProject().episodes[Math.max(0, episode.index - 1)]!;
  notifyWithUndo(
    label,
    `Deleted “${episode.name}”.${count > 0 ? ` Its ${plural(count, 'level')} moved to “${heir.name}”.` : ''}`,
  );
}
