import pLimit from 'p-limit';

/** Writes, and looks at the disk, run one after another: each needs the revisions that the one before it left. */
export const inTurn = pLimit(1);
