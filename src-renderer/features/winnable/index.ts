export { CautionNote } from './CautionNote.tsx';
export { MEANINGS, useRecalledMeasurements } from './Difficulty.tsx';
export { winnableFeature } from './feature.ts';
export { keepMeasurement, measurementOf, recallMeasurements, useMeasurements } from './measurements.ts';
export { ProofSection } from './ProofSection.tsx';
export { type Chart, charts } from './shot-charts.ts';
export { VerdictBadges } from './VerdictBadges.tsx';
export { NoWinCard, WinCard } from './WinCards.tsx';
export { keepFirstWin, keepOwnWin, keepingProof, testWinnable } from './winnable.ts';
