export { balanceLevels, balanceOpenLevel } from './balance.ts';
export { BalanceCard } from './BalanceCard.tsx';
export { balanceFeature } from './feature.ts';
export { useBalance } from './reports.ts';
