export { feelFeature } from './feature.ts';
export { calmFeelContext, editorFeelContext, isMotionReduced } from './feel-context.ts';
export { cancelFeelPreview } from './feel-preview.ts';
export { currentBook, recipeNames, useFeel } from './feel-state.ts';
export { FeelPanel, UnsavedFeelDot } from './FeelPanel.tsx';
export { RecipeSelect } from './RecipeSelect.tsx';
