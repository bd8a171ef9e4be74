export { playPackFeature } from './feature.ts';
