export { restoreLevel } from './deleting.tsx';
export { levelsFeature } from './feature.ts';
export { LevelList } from './LevelList.tsx';
export { addLevel, changeList, recordAddedLevels, relistLevel, showLevel } from './levels.ts';
