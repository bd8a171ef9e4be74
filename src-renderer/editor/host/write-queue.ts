import pLimit from 'p-limit';

/** Runs writes and disk syncs one at a time, since each needs the revisions that the previous one left. */
export const inTurn = pLimit(1);
