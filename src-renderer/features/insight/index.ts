export { insightFeature } from './feature.ts';
export { LoadsCard } from './LoadsCard.tsx';
export { useOverlays } from './overlays.ts';
export { ShotMapPanel } from './ShotMapPanel.tsx';
