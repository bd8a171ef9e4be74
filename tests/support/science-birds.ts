import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readScienceBirds } from '../../src-main/exchange/import.ts';
import { settle } from '../../src-shared/analysis/settle.ts';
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

/** How many of a set's levels settle with nothing lost and nothing moving 20 units. */
export async function standing(set: RegExp) {
  const files = Object.keys(expectedCounts()).filter((file) => set.test(file));
  let stood = 0;
  for (const file of files) {
    const { scene } = readScienceBirds(readFileSync(join(PUBLIC_LEVELS, file)), file, 'auto');
    const { atRest, moved } = await settle({ scene, assets: ASSETS, tuning: {} }, work);
    if (atRest && moved.every(({ distance }) => distance < 20)) stood++;
  }
  return { stood, of: files.length };
}
