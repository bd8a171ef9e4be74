export { problemsFeature } from './feature.ts';
export { ProblemCount, ProblemsButton, ProblemsPanel } from './ProblemsPanel.tsx';
