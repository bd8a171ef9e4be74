import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readScienceBirds } from '../../src-main/exchange/science-birds/importer.ts';
import type { Work } from '../../src-shared/analysis/pool.ts';
import { applyMoves, settle } from '../../src-shared/analysis/settle.ts';
import type { Level } from '../../src-shared/model/scene.ts';
import { jsonOf, ROOT } from './files.ts';
import { ASSETS } from './levels.ts';
import { work } from './runs.ts';

/** Public levels belong to their authors, so they are not in the repository. */
export const PUBLIC_LEVELS = process.env['TOPPLE_SCIENCE_BIRDS'] ?? join(ROOT, '../shared/science-birds');

export const NO_PUBLIC_LEVELS =
  'The public Science Birds levels are absent; set TOPPLE_SCIENCE_BIRDS to their folder.';

export const hasPublicLevels = existsSync(join(PUBLIC_LEVELS, 'expected.json'));

/** Each file's element counts. */
export const expectedCounts = (): Record<string, object> => jsonOf(join(PUBLIC_LEVELS, 'expected.json'));

/** The sound set was made to stand in the original game. */
export const LEVEL_SETS = {
  'Sound set': /^(aibirds\/n0-|gan-paper\/iratus-)/,
  'Phy-Q': /^phy-q\//,
  GAN: /^gan-paper\/gan__/,
};

/** A set's levels, imported and settled. */
export function settledLevels(set: RegExp, on: Work = work) {
  const files = Object.keys(expectedCounts()).filter((file) => set.test(file));
  return Promise.all(
    files.map(async (file) => {
      const { scene } = readScienceBirds(readFileSync(join(PUBLIC_LEVELS, file)), file, 'auto');
      const { atRest, moved } = await settle({ scene, assets: ASSETS, tuning: {} }, on);
      const level: Level = { scene: applyMoves(scene, moved), assets: ASSETS, tuning: {} };
      return { file, level, atRest, moved };
    }),
  );
}

/** How many of a set's levels settle with nothing lost and nothing moving 20 units. */
export async function standing(set: RegExp) {
  const levels = await settledLevels(set);
  const stood = levels.filter(({ atRest, moved }) => atRest && moved.every(({ distance }) => distance < 20));
  return { stood: stood.length, of: levels.length };
}
