export { addPlaytests } from './adding.tsx';
export { playtestsFeature } from './feature.ts';
export { usePlaytests } from './playtests.ts';
export { PlaytestsPanel } from './PlaytestsPanel.tsx';
export { usePlayersMarks } from './use-results.ts';
