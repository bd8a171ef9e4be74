export { ActionFields, MAX_SECONDS } from './ActionFields.tsx';
export { newAction, selectedStickman } from './actions.ts';
export { STICKMAN_VIEW } from './view.tsx';
export { actionFor } from './waypoints.ts';
