export { GenerateDialog } from './GenerateDialog.tsx';
export { type Preview, dropOutdatedPreviews, markAdded } from './previews.ts';
