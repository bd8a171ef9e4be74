import { create } from 'zustand';
import type { EpisodeRef } from '../../../src-shared/api/pack.ts';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import { useWorkspace } from './workspace.ts';

/** A line of the level list: an episode's heading, or a level in that episode. */
export interface ListRow {
  episode: number;
  file: string | null;
}

export interface LevelListState {
  /** The row whose menu is open. Commands act on it, and otherwise on the level on the stage. */
  menuRow: ListRow | null;
  /** By `episodeKey`. */
  collapsed: string[];
  /** The row last asked to be scrolled into view. */
  revealed: ListRow | null;
}

export const useLevelList = create<LevelListState>(() => ({ menuRow: null, collapsed: [], revealed: null }));

/** A key that follows an episode through a reorder. The project view has no episode ids, and two may share a name. */
export function episodeKey({ root, episodes }: ProjectView, index: number): string {
  const name = episodes[index]?.name;
  const namesakes = episodes.slice(0, index).filter((episode) => episode.name === name);
  return JSON.stringify([root, name, namesakes.length]);
}

export function setCollapsed(project: ProjectView, index: number, collapse: boolean): void {
  const key = episodeKey(project, index);
  useLevelList.setState(({ collapsed }) => ({
    collapsed: [...collapsed.filter((other) => other !== key), ...(collapse ? [key] : [])],
  }));
}

/** -1 for a level that is not on the list. */
export function episodeOf({ episodes }: ProjectView, file: string | null): number {
  return episodes.findIndex(({ levels }) => levels.some((level) => level.file === file));
}

/** Unfolds the level's episode and scrolls to it. */
export function revealLevel(file: string | null): void {
  const { project } = useWorkspace.getState();
  const episode = project ? episodeOf(project, file) : -1;
  if (episode < 0) return;
  setCollapsed(project!, episode, false);
  useLevelList.setState({ revealed: { episode, file } });
}

export function revealEpisode(episode: number): void {
  useLevelList.setState({ revealed: { episode, file: null } });
}

export function episodeRef({ episodes }: ProjectView, index: number): EpisodeRef | null {
  const episode = episodes[index];
  return episode ? { index, name: episode.name } : null;
}

export function targetFile(): string | null {
  const { menuRow } = useLevelList.getState();
  return menuRow ? menuRow.file : useWorkspace.getState().currentFile;
}

export function targetEpisode(): EpisodeRef | null {
  const { project, currentFile } = useWorkspace.getState();
  const { menuRow } = useLevelList.getState();
  return project && episodeRef(project, menuRow?.episode ?? episodeOf(project, currentFile));
}
