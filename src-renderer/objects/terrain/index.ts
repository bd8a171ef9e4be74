export { finishTerrain, finishTerrainOrExplain, hasOutline, withOutline } from './terrain-tool.ts';
export { TERRAIN_VIEW } from './view.tsx';
