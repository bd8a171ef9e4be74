import { isJsonObject } from '../../src-shared/model/json.ts';
import { SPRITES_FILE, type PackSprites } from '../../src-shared/sprites.ts';
import { parseJson } from '../documents/parse.ts';
import type { Level, Sprites } from './contract.ts';
import { PackError, type PackFiles } from './pack-files.ts';

export async function readSprites(files: PackFiles, levels: Level[]): Promise<Sprites> {
  const text = await files.text(SPRITES_FILE);
  if (text === null) throw new PackError('This pack has no sprites. Export it with --sprites.');
  const { value, error } = parseJson(text);
  if (error || !isJsonObject(value) || !isJsonObject(value['sprites']) || !Array.isArray(value['levels']))
    throw new PackError(`${SPRITES_FILE} is damaged. ${error?.message ?? 'It lists no sprites.'}`);
  const art = value as unknown as PackSprites;
  if (art.levels.length !== levels.length)
    throw new PackError('The pack has been changed since its sprites were drawn. Export it again.');
  return {
    all: art.sprites,
    projectiles: art.projectiles,
    of(level) {
      const found = art.levels[levels.indexOf(level)];
      if (!found) throw new RangeError('Expected a level of this pack.');
      return [found.backdrop, ...found.pictures];
    },
    async image(file) {
      const bytes = await files.bytes(file);
      if (!bytes) throw new PackError(`A sprite is in ${file}, but that is missing.`);
      return bytes;
    },
  };
}
