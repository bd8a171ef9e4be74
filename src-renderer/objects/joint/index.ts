export { JOINT_VIEW } from './view.tsx';
