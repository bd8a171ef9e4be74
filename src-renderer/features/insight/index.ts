export { insightFeature } from './feature.ts';
export { LoadsCard } from './LoadsCard.tsx';
export { useOverlays } from './overlays.ts';
export { PackOverview } from './PackOverview.tsx';
export { ShotMapPanel } from './ShotMapPanel.tsx';
export { TallyCard } from './TallyCard.tsx';
