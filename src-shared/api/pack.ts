import type { TuningChange } from '../model/tuning-changes.ts';
import type { ProjectView } from './project-view.ts';

/** Refers to an episode by index. The name detects whether the list changed on disk since the page last saw it. */
export interface EpisodeRef {
  index: number;
  name: string;
}

/** The requests that change a project's name, episodes and tuning. */
export interface PackRequests {
  renamePack(root: string, name: string): ProjectView;
  /** Fails with `changed_on_disk` if another program has changed one of these same values. */
  changeTuning(root: string, changes: TuningChange[]): ProjectView;
  setDraft(root: string, file: string, draft: boolean): ProjectView;
  addEpisode(root: string, name: string): ProjectView;
  renameEpisode(root: string, episode: EpisodeRef, name: string): ProjectView;
  moveEpisode(root: string, episode: EpisodeRef, index: number): ProjectView;
  /** Its levels join a neighbouring episode. */
  removeEpisode(root: string, episode: EpisodeRef): ProjectView;
}
