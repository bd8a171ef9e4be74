export { gameSettingsFeature } from './feature.ts';
