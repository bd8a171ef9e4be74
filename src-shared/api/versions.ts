import type { Level } from '../model/scene.ts';

export interface Commit {
  id: string;
  subject: string;
  author: string;
  /** Milliseconds since 1970. */
  time: number;
}

/** A level's versions in the git repository that holds its project. */
export interface VersionRequests {
  /** The latest commits that changed the level, newest first. Empty where there is no repository. */
  levelCommits(root: string, file: string): Commit[];
  /** The level as it was in one of those commits, with today's props. */
  levelAtCommit(root: string, file: string, commit: string): Pick<Level, 'scene' | 'assets'>;
}
