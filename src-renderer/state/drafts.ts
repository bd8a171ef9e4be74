import { sameData } from '../../src-shared/model/json.ts';

/** The undo history of something small enough to keep whole at each step. A level's is in `history.ts`. */
export interface Drafts<Draft> {
  draft: Draft;
  past: Draft[];
  future: Draft[];
  /** Consecutive changes with the same key are one undo step. */
  mergeKey: string | null;
}

const MAX_STEPS = 500;

export function firstDraft<Draft>(draft: Draft): Drafts<Draft> {
  return { draft, past: [], future: [], mergeKey: null };
}

/** Null when the next draft says the same, which leaves no step. */
export function nextDraft<Draft>(
  now: Drafts<Draft>,
  draft: Draft,
  mergeKey: string | null,
): Drafts<Draft> | null {
  if (sameData(draft, now.draft)) return null;
  const merges = mergeKey !== null && mergeKey === now.mergeKey;
  return {
    draft,
    past: merges ? now.past : [...now.past.slice(1 - MAX_STEPS), now.draft],
    future: [],
    mergeKey,
  };
}

/** Null when there is nothing to undo. */
export function undoneDraft<Draft>({ draft, past, future }: Drafts<Draft>): Drafts<Draft> | null {
  const earlier = past.at(-1);
  return earlier
    ? { draft: earlier, past: past.slice(0, -1), future: [...future, draft], mergeKey: null }
    : null;
}

/** Null when there is nothing to redo. */
export function redoneDraft<Draft>({ draft, past, future }: Drafts<Draft>): Drafts<Draft> | null {
  const later = future.at(-1);
  return later ? { draft: later, past: [...past, draft], future: future.slice(0, -1), mergeKey: null } : null;
}
