export { askSides } from './ConflictDialog.tsx';
export { offerToResolve, resolveConflict } from './conflicts.tsx';
export { mergingFeature } from './feature.ts';
