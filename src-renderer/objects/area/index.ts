export { AREA_VIEW } from './view.ts';
