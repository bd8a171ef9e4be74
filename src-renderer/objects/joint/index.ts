export { JOINT_TOOL_MENU, JointToolButtons } from './JointToolButtons.tsx';
export { JOINTS_GROUP } from './tiles.ts';
export { JOINT_VIEW } from './view.tsx';
