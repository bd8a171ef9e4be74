export { clipboardFeature } from './feature.ts';
