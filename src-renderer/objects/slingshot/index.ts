export { BirdQueue } from './BirdQueue.tsx';
