export { AnalysisCard } from './AnalysisCard.tsx';
export { OutcomeCard } from './OutcomeCard.tsx';
