export { PIG_VIEW } from './view.tsx';
