export { propFeature } from './feature.ts';
export { PropSections } from './PropSections.tsx';
export { spotPoint } from './use-spots.ts';
