export { DiskCard } from './DiskCard.tsx';
export { recoveryFeature } from './feature.ts';
export { offerRecovery } from './recovery.tsx';
