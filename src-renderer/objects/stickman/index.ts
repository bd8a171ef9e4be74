export { ActionFields, MAX_SECONDS } from './ActionFields.tsx';
export { newAction, selectedStickman } from './actions.ts';
export { stickmanFeature } from './feature.ts';
export { StickmanSections } from './StickmanSections.tsx';
export { actionFor } from './waypoints.ts';
