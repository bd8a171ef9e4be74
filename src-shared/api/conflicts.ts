import type { ProofStatus } from '../analysis/proof.ts';
import type { Conflict, Side } from '../model/merge-versions.ts';
import type { Scene } from '../model/scene.ts';

export interface ConflictView {
  revision: string;
  /** What is being merged, as in "Resolve …". */
  subject: string;
  /** Each side's branch. */
  labels: Record<Side, string>;
  conflicts: Conflict[];
  /** Both sides of a level, for pictures. */
  scenes?: Record<Side, Scene>;
  /** A message to show after merging, if there is more to say than that it worked. */
  news?: string;
}

export interface ConflictRequests {
  /** For a file that git could not merge. The project need not have opened. */
  inspectConflict(root: string, file: string): ConflictView;
  resolveConflict(root: string, file: string, revision: string, choices: Record<string, Side>): ProofStatus;
  /** Makes Topple git's merge driver for the project. */
  setUpMerging(root: string): null;
}
