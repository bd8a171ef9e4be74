import { join } from 'node:path';
import { isJsonObject } from '../../../src-shared/model/json.ts';
import { NO_TUNING } from '../../../src-shared/model/tuning.ts';
import { UNITS_PER_METRE } from '../../../src-shared/sim/constants.ts';
import { readJsonOrNull } from '../../files/bytes.ts';
import { castOf } from '../../runtime/cast.ts';
import { numberLevels, type ExportSource } from '../source.ts';
import { besidesSprites, paintSprites, type SpriteOptions } from '../sprites.ts';
import type { Files } from '../target.ts';
import type { BakedLevel, BakedPack } from './format.ts';
import { bakeLevel } from './level.ts';

const INDEX_FILE = 'baked.json';

/** What an exporter for an engine starts from. */
export interface Baked {
  pack: BakedPack;
  /** By the name of each one's file, in playing order. */
  levels: Map<string, BakedLevel>;
  /** The sprites' files. */
  images: Files;
}

export async function bake(source: ExportSource, extension: string, options: SpriteOptions): Promise<Baked> {
  const { manifest, numbered } = numberLevels(source, extension);
  const { art, files: images } = await paintSprites(source, options);
  const levels = [...numbered].map(
    ([file, level], index) => [file, bakeLevel(level, art.levels[index]!)] as const,
  );
  const [first] = numbered.values();
  const pack: BakedPack = {
    format: 'topple-baked',
    version: '1.0',
    name: manifest.name,
    units_per_metre: UNITS_PER_METRE,
    episodes: manifest.episodes.map(({ name, levels: entries }) => ({
      name,
      levels: entries.map(({ file }) => file),
    })),
    cast: castOf(first?.tuning ?? NO_TUNING),
    projectiles: art.projectiles,
    sprites: art.sprites,
  };
  return { pack, levels: new Map(levels), images };
}

export async function bakedFiles(source: ExportSource): Promise<Files> {
  const { pack, levels, images } = await bake(source, '.json', { atlas: true, cracks: true });
  const documents = [[INDEX_FILE, pack] as const, ...levels];
  return new Map([
    ...documents.map(([file, value]) => [file, `${JSON.stringify(value)}\n`] as const),
    ...images,
  ]);
}

export async function holdsBakedExport(folder: string, names: string[]): Promise<boolean> {
  const rest = await besidesSprites(folder, names);
  if (!rest?.every((name) => name === INDEX_FILE || /^level-\d{3,}\.json$/.test(name))) return false;
  const index = await readJsonOrNull(join(folder, INDEX_FILE));
  return isJsonObject(index) && index['format'] === 'topple-baked';
}
