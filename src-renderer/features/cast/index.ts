export { MaterialsPage, ProjectilesPage, TargetsPage, WithTuning } from './CastPage.tsx';
export { editTuning, shownTuning } from './editing.ts';
export { defineEntry, replaceName } from './entry-actions.tsx';
export { TuningNumber } from './fields.tsx';
export { GROUP_TITLES } from './group-text.ts';
