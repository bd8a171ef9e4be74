export { GROUP_VIEW } from './view.tsx';
