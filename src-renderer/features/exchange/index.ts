export { exchangeFeature } from './feature.ts';
export { imagesNamedIn, importLevels } from './importing.tsx';
