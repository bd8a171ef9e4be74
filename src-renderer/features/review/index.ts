export { reviewFeature } from './feature.ts';
export { ReviewCard } from './ReviewCard.tsx';
