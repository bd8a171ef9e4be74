export { ArtworkDrop } from './ArtworkDrop.tsx';
export { artworkFeature } from './feature.ts';
