export { treeFeature } from './feature.ts';
export { ObjectTree } from './ObjectTree.tsx';
