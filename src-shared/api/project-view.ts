import type { ProofFreshness } from '../analysis/proof.ts';
import type { Problem } from '../model/problem.ts';
import type { ArtworkFile, Assets, Backdrop, TuningOverrides } from '../model/scene.ts';

/** A project's artwork without the bytes of its images, which are large and seldom change. */
export interface ArtworkView {
  /** Empty where artwork.json cannot be read. */
  choices: ArtworkFile;
  /** A hash of each whole image, by path. */
  revisions: Record<string, string>;
}

export interface LevelSummary {
  /** Relative to the project, with forward slashes. It is how requests name a level. */
  file: string;
  name: string;
  draft: boolean;
  proof: ProofFreshness;
  /** Why it cannot be opened. */
  error: Problem | null;
  /** Of its bytes now; null when it cannot be opened. */
  revision: string | null;
  /** The `asset_id`s that it uses and that cannot be found. */
  missingAssets: string[];
  objectCount: number;
  /** It has a slingshot, and so needs a proof. */
  isGame: boolean;
}

export interface ProjectView {
  /** The absolute folder. It is how requests name a project. */
  root: string;
  name: string;
  episodes: { name: string; backdrop?: Backdrop; levels: LevelSummary[] }[];
  /** The built-in props and the project's own. */
  library: Assets;
  tuning: TuningOverrides;
  /** Why tuning.json cannot be read. The built-in values then stand in for it. */
  tuningError: Problem | null;
  artwork?: ArtworkView;
  /** The level that was open last. */
  lastLevel: string | null;
  warnings: Problem[];
}
