import type { CheckedPlaytest } from '../analysis/playtests/check.ts';
import type { Playtest } from '../model/scene.ts';

export interface KeptPlaytest extends CheckedPlaytest {
  /** The name of the file that it came in. */
  file: string;
}

/** The playtests that were added to a project. They are stored outside it, one for each player. */
export interface PlaytestRequests {
  playtests(root: string): KeptPlaytest[];
  /** Fails, naming the file, unless it is a whole playtest of this pack. It keeps nothing. */
  readPlaytest(root: string, file: string, base64: string): Playtest;
  /** Replaces any from the same player. */
  keepPlaytest(root: string, kept: KeptPlaytest): null;
  removePlaytest(root: string, player: string): null;
}
