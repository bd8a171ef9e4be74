import type { Artwork } from '../model/pack-artwork.ts';
import type { Backdrop, Level } from '../model/scene.ts';
import type { ProjectView } from './project-view.ts';

/** The folders of content/samples. A new user starts in the first. */
export const SAMPLES = ['first-steps', 'stick-around', 'feel-and-forces', 'contraptions'] as const;

export type Sample = (typeof SAMPLES)[number];

/** The whole games that come with Topple, by their folders in content. */
export const GAMES = ['campaign', 'teaspoon-brigade'] as const;

export type Game = (typeof GAMES)[number];

/** A project that comes with Topple. It opens as a copy of the user's own. */
export type Bundled = Sample | Game;

export function isGame(id: Bundled): id is Game {
  return GAMES.some((game) => game === id);
}

/** What a new project can begin as: one empty level, or a copy of a game. */
export const STARTS = ['blank', ...GAMES] as const;

export type Start = (typeof STARTS)[number];

export interface Showcase {
  id: Bundled;
  name: string;
  /** Where the user's copy is, or will be. */
  root: string;
  levelCount: number;
  artwork: Artwork;
  /** Each episode comes with one of its levels, for a thumbnail. */
  episodes: { name: string; backdrop?: Backdrop; level: Level }[];
}

export interface Places {
  recent: { root: string; name: string }[];
  /** Where to offer to put new projects and exports. */
  suggestedFolder: string;
}

export interface FolderListing {
  path: string;
  parent: string | null;
  isProject: boolean;
  folders: { name: string; path: string; isProject: boolean }[];
}

/** The requests that find, create and open projects. */
export interface ProjectRequests {
  /** The project to begin with: the one asked for, the last one, or a new copy of the sample. */
  startingProject(): ProjectView & { isFirstLaunch?: boolean };
  /** The level or prop that the system or the command line asked to open. Later calls return null. */
  takeRequestedFile(root: string): string | null;
  places(): Places;
  recentProjects(): Places['recent'];
  /** Forgets all but the project that is open, which the next launch begins with. */
  clearRecentProjects(): null;
  /** Electron only: the system's dialog. Null when it is dismissed. */
  chooseFolder(title: string, startAt: string): string | null;
  /** Browser only: one step of the in-app dialog. */
  browseFolder(path: string): FolderListing;

  createProject(parentFolder: string, name: string, start: Start): ProjectView;
  openProject(folder: string): ProjectView;
  openSample(sample: Bundled): ProjectView;
  /** Where an open project's folder has gone, if it was only renamed. */
  findMovedProject(root: string): string | null;
  /** Opens a project at its new place, with the copies and backups of the old one. */
  followProject(root: string, folder: string): ProjectView;

  viewProject(root: string): ProjectView;
  /** The bundled projects as they are installed, whatever has become of the user's copies. */
  showcases(): Showcase[];
}
