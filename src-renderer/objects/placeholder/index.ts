export { PLACEHOLDER_VIEW } from './view.tsx';
