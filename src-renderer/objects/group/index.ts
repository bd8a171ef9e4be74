export { groupFeature } from './feature.ts';
export { GROUP_VIEW } from './view.tsx';
