export { groupFeature } from './feature.ts';
export { GravitySection } from './GravitySection.tsx';
