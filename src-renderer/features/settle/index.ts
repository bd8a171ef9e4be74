export { settleFeature } from './feature.ts';
export { SettleCard } from './SettleCard.tsx';
