import type { CastSwap } from '../model/cast-edits.ts';
import type { CastRef } from '../model/cast-uses.ts';
import type { TuningChange } from '../model/tuning-changes.ts';
import type { ProjectView } from './project-view.ts';

/** A prop or a structure of the project's own. */
export interface LibraryUse {
  file: string;
  name: string;
}

/** `replace` leaves tuning.json alone, and is for a name that it does not define. */
export const SWAP_MANNERS = ['rename', 'delete', 'replace'] as const;

export type SwapManner = (typeof SWAP_MANNERS)[number];

/** The requests that change tuning.json. */
export interface CastRequests {
  /** Fails with `changed_on_disk` if another program has changed one of these same values. */
  changeTuning(root: string, changes: TuningChange[]): ProjectView;
  libraryUses(root: string, entry: CastRef): LibraryUse[];
  /** Mends the settings files, the props and the structures. The page mends the levels, which it may have open. */
  swapEntry(root: string, swap: CastSwap, manner: SwapManner): null;
}
