export { findFeature } from './feature.ts';
export { findUses } from './find.ts';
export { FindPanel } from './FindPanel.tsx';
export { ReplacedCard } from './ReplacedCard.tsx';
