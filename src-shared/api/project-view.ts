import type { ProofFreshness } from '../analysis/proof.ts';
import type { CastRef } from '../model/cast-uses.ts';
import type { Artwork } from '../model/pack-artwork.ts';
import type { Problem } from '../model/problem.ts';
import type { Assets, Backdrop, Nouns, TuningOverrides, WordsFile } from '../model/scene.ts';

export interface LevelSummary {
  /** Relative to the project, with forward slashes. Requests identify a level by it. */
  file: string;
  name: string;
  draft: boolean;
  proof: ProofFreshness;
  /** Why it cannot be opened. */
  error: Problem | null;
  /** The revision of the file now, or null if it cannot be opened. */
  revision: string | null;
  /** The `asset_id`s that it uses and that cannot be found. */
  missingAssets: string[];
  /** The image addresses of its embedded props. A pack's shared image can change while the level's file does not. */
  carriedImages?: string[];
  /** The materials, targets and projectiles that it uses. Absent if it cannot be opened. */
  cast?: CastRef[];
  /** Its proof is current, but also rests on values that the level does not use, as those of Topple 0.1 do. */
  hasBroadProof?: boolean;
  objectCount: number;
  /** It has a slingshot, and so needs a proof. */
  isGame: boolean;
}

export interface ProjectView {
  /** The absolute path of the folder. Requests identify a project by it. */
  root: string;
  name: string;
  episodes: { name: string; backdrop?: Backdrop; music?: string; curve?: number[]; levels: LevelSummary[] }[];
  /** The built-in props and the project's own. */
  library: Assets;
  tuning: TuningOverrides;
  /** Why tuning.json cannot be read. The built-in values then stand in for it. */
  tuningError: Problem | null;
  artwork?: Artwork;
  words?: WordsFile;
  /** Why words.json cannot be read. The built-in texts then stand in for it. */
  wordsError?: Problem;
  /** Those that `words` names. With `tuning`, they let `nounsOf` take the project itself. */
  nouns?: Partial<Nouns>;
  /** The level that was open last. */
  lastLevel: string | null;
  warnings: Problem[];
}
