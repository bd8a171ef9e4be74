export type { PlayersMarks } from './DifficultyCurve.tsx';
export { packFeature } from './feature.ts';
export { usePackRows, type PackRow } from './pack-rows.ts';
export { PackOverview } from './PackOverview.tsx';
export { TallyCard } from './TallyCard.tsx';
