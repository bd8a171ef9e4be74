import type { ProofStatus } from '../analysis/proof.ts';
import type { Conflict, Side } from '../model/merge.ts';

export interface ConflictView {
  revision: string;
  /** What git calls each side. */
  labels: Record<Side, string>;
  conflicts: Conflict[];
}

/** For a level or levels.json with git's conflict markers in it. The project need not have opened. */
export interface ConflictRequests {
  inspectConflict(root: string, file: string): ConflictView;
  resolveConflict(root: string, file: string, revision: string, choices: Record<string, Side>): ProofStatus;
}
