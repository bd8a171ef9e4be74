export { deleteLevels, restoreLevel } from './deleting.tsx';
export { levelsFeature } from './feature.ts';
export { LevelList } from './LevelList.tsx';
export {
  addLevel,
  changeList,
  moveLevels,
  recordAddedLevels,
  relistLevel,
  setDrafts,
  showLevel,
} from './levels.ts';
