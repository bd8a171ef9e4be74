import type { ProjectView } from './project-view.ts';

/** Refers to an episode by index. The name detects whether the list changed on disk since the page last saw it. */
export interface EpisodeRef {
  index: number;
  name: string;
}

/** The requests that change a project's name and episodes. */
export interface PackRequests {
  renamePack(root: string, name: string): ProjectView;
  setDrafts(root: string, files: string[], draft: boolean): ProjectView;
  /** Puts the levels at the end of the episode, in this order. */
  moveLevels(root: string, files: string[], episode: EpisodeRef): ProjectView;
  addEpisode(root: string, name: string): ProjectView;
  renameEpisode(root: string, episode: EpisodeRef, name: string): ProjectView;
  moveEpisode(root: string, episode: EpisodeRef, index: number): ProjectView;
  /** Null removes it. */
  setCurve(root: string, episode: EpisodeRef, curve: number[] | null): ProjectView;
  /** `files` are all the episode's levels that are not drafts, in their new order. Drafts keep their places. */
  reorderEpisode(root: string, episode: EpisodeRef, files: string[]): ProjectView;
  /** Its levels join a neighbouring episode. */
  removeEpisode(root: string, episode: EpisodeRef): ProjectView;
}
