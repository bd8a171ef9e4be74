export { arrangeFeature } from './feature.ts';
export { deletableAmong, explainLocks, lockedAmong } from './locks.ts';
export { removeObjects } from './object-edits.ts';
