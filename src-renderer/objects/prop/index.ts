export { spotPoint } from './use-spots.ts';
export { PROP_VIEW } from './view.tsx';
