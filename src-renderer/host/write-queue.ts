import { createQueue } from '../../src-shared/queue.ts';

/** Writes, and looks at the disk, run one after another: each needs the revisions that the one before it left. */
export const inTurn = createQueue();
