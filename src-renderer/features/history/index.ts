export { historyFeature } from './feature.ts';
export { HistoryPanel } from './HistoryPanel.tsx';
