export { PROJECT_GROUP, assetOf, blankProp, draftOf } from './draft.ts';
export { propEditorFeature } from './feature.ts';
export { nameOfImage, partsFromImage } from './images.ts';
export { duplicateProp, editProp, newProp } from './open.tsx';
export {
  type LibraryStep,
  closePropEditor,
  libraryStep,
  updatePlacements,
  useSavedProp,
  writeProp,
} from './saving.ts';
export { usePropEditor } from './store.ts';
