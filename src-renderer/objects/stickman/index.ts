export { ActionFields, MAX_SECONDS } from './ActionFields.tsx';
export { newAction, selectedStickman } from './actions.ts';
export { stickmanFeature } from './feature.ts';
export { STICKMAN_VIEW } from './view.tsx';
export { actionFor } from './waypoints.ts';
