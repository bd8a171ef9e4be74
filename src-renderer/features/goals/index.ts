export { goalsFeature } from './feature.ts';
export { GoalsLine } from './GoalsLine.tsx';
export { GoalsSection } from './GoalsSection.tsx';
