import type { TuningChange } from '../model/tuning-changes.ts';
import type { ProjectView } from './project-view.ts';

/** An episode has no id. Its name shows whether the list was changed outside since the page last saw it. */
export interface EpisodeRef {
  index: number;
  name: string;
}

/** The requests that change a project's name, episodes and tuning. */
export interface PackRequests {
  renamePack(root: string, name: string): ProjectView;
  /** Fails with `changed_on_disk` if one of these very values is no longer what the change began from. */
  changeTuning(root: string, changes: TuningChange[]): ProjectView;
  setDraft(root: string, file: string, draft: boolean): ProjectView;
  addEpisode(root: string, name: string): ProjectView;
  renameEpisode(root: string, episode: EpisodeRef, name: string): ProjectView;
  moveEpisode(root: string, episode: EpisodeRef, index: number): ProjectView;
  /** Its levels join a neighbouring episode. */
  removeEpisode(root: string, episode: EpisodeRef): ProjectView;
}
