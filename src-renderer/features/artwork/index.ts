export { ArtworkDrop } from './ArtworkDrop.tsx';
export { artworkFeature } from './feature.ts';
export { ImageSlot } from './ImageSlot.tsx';
export { LookPage } from './LookPage.tsx';
