export { exchangeFeature } from './feature.ts';
export { importLevels } from './importing.tsx';
