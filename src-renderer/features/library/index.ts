export { libraryFeature } from './feature.ts';
export { importImages } from './library-files.ts';
export { Library } from './Library.tsx';
