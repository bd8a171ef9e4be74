export { packSettingsFeature } from './feature.ts';
