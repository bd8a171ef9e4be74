import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Cancelled } from '../../src-shared/analysis/pool.ts';
import { boundsOf } from '../../src-shared/math/bounds.ts';
import { sameData } from '../../src-shared/model/json.ts';
import { NO_ARTWORK } from '../../src-shared/model/pack-artwork.ts';
import {
  SPRITE_FILE_NAME,
  SPRITES_FOLDER,
  type LevelSprites,
  type PackSprites,
} from '../../src-shared/sprites.ts';
import { withPainter } from '../workers/painter.ts';
import { LITTER } from './folder-target.ts';
import { numberLevels, type ExportSource } from './source.ts';
import type { Files } from './target.ts';

export interface SpriteOptions {
  /** Small sprites share images. Without it, each has a file. */
  atlas: boolean;
  /** What can break is also drawn damaged. */
  cracks: boolean;
}

/** Draws the published levels' objects, terrain and backdrops, each distinct one once. */
export function paintSprites(
  source: ExportSource,
  { atlas, cracks }: SpriteOptions,
): Promise<{ art: PackSprites; files: Files }> {
  const { manifest, numbered } = numberLevels(source, '');
  const { signal, onProgress } = source.work ?? {};
  return withPainter(source.artwork ?? NO_ARTWORK, async (painter) => {
    const levels: LevelSprites[] = [];
    for (const { backdrop, levels: entries } of manifest.episodes) {
      const sizes = manifest.episodes
        .filter((episode) => sameData(episode.backdrop, backdrop))
        .flatMap((episode) => episode.levels.map(({ file }) => numbered.get(file)!.scene.size));
      const backdropSize = boundsOf(sizes).max;
      for (const { file } of entries) {
        if (signal?.aborted) throw new Cancelled();
        const level = numbered.get(file)!;
        onProgress?.({ label: `Drawing ${level.scene.name}`, share: levels.length / numbered.size });
        levels.push(await painter.addSprites({ level, backdrop, backdropSize, cracks }));
      }
    }
    const { files, ...sheets } = await painter.spriteSheets(atlas);
    return { art: { ...sheets, levels }, files };
  });
}

/** The other names in an export's folder. Null if its sprites' folder holds a file that no export writes. */
export async function besidesSprites(folder: string, names: string[]): Promise<string[] | null> {
  if (!names.includes(SPRITES_FOLDER)) return names;
  const inside = await readdir(join(folder, SPRITES_FOLDER)).catch(() => null);
  const isOurs = inside?.every((name) => SPRITE_FILE_NAME.test(name) || LITTER.test(name));
  return isOurs ? names.filter((name) => name !== SPRITES_FOLDER) : null;
}

/** Whether a folder holds only sprites and numbered levels with this extension, each of which has Topple's text. */
export async function holdsLevelsAndSprites(
  folder: string,
  names: string[],
  extension: string,
  isOurs: (text: string) => boolean,
): Promise<boolean> {
  const levels = await besidesSprites(folder, names);
  if (!levels) return false;
  for (const name of levels) {
    const isLevel = name.replace(/^level-\d{3,}/, '') === extension;
    if (!isLevel || !isOurs(await readFile(join(folder, name), 'utf8').catch(() => ''))) return false;
  }
  return true;
}
