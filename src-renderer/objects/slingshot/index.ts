export { BirdQueue } from './BirdQueue.tsx';
export { SLINGSHOT_VIEW } from './view.tsx';
