import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { FeelView } from '../../src-shared/api/feel.ts';
import {
  FEEL_FILE,
  MANIFEST_FILE,
  recipeFile,
  RECIPES_FOLDER,
  TUNING_FILE,
  WORDS_FILE,
} from '../../src-shared/model/file-names.ts';
import { NO_ARTWORK } from '../../src-shared/model/pack-artwork.ts';
import { isTuned } from '../../src-shared/model/tuning.ts';
import { SPRITE_FILE_NAME, SPRITES_FILE, SPRITES_FOLDER } from '../../src-shared/sprites.ts';
import { FEEL, MANIFEST, RECIPE, TUNING, WORDS } from '../documents/formats.ts';
import { readDocument } from '../documents/read.ts';
import { canonicalText } from '../documents/write.ts';
import { readBytesIfPresent } from '../files/bytes.ts';
import { PACK_MEDIA_FOLDER, packArtwork, PackMedia } from './pack-media.ts';
import { inlinedLevel, sharedLevel } from './pack-level.ts';
import { numberLevels, type ExportSource } from './source.ts';
import { paintSprites } from './sprites.ts';
import type { Files } from './target.ts';

function feelFiles({ own, settings, revisions }: FeelView): [string, string][] {
  const recipes = Object.entries(own).map(([name, recipe]): [string, string] => [
    recipeFile(name),
    canonicalText(RECIPE, recipe),
  ]);
  return FEEL_FILE in revisions ? [...recipes, [FEEL_FILE, canonicalText(FEEL, settings)]] : recipes;
}

/** A pack is a project whose levels carry their own props. */
export function packFiles(source: ExportSource): Files {
  const { manifest, numbered } = numberLevels(source, '.json');
  const media = new PackMedia();
  const artwork = packArtwork(manifest, source.artwork ?? NO_ARTWORK, media);
  const files: Files = new Map([[MANIFEST_FILE, canonicalText(MANIFEST, artwork.manifest)]]);
  for (const [file, level] of numbered) {
    files.set(file, source.images === 'shared' ? sharedLevel(level, media) : inlinedLevel(level));
    if (isTuned(level.tuning)) files.set(TUNING_FILE, canonicalText(TUNING, level.tuning));
  }
  const { words = {} } = source;
  if (Object.keys(words).length > 0)
    files.set(WORDS_FILE, canonicalText(WORDS, { ...words, version: '1.0' }));
  return new Map([
    ...files,
    ...artwork.files,
    ...media.files(),
    ...(source.feel ? feelFiles(source.feel) : []),
  ]);
}

export async function packFilesAndSprites(source: ExportSource): Promise<Files> {
  if (!source.sprites) return packFiles(source);
  const { art, files } = await paintSprites(source, { atlas: true, cracks: true });
  return new Map([...packFiles(source), [SPRITES_FILE, `${JSON.stringify(art)}\n`], ...files]);
}

function isSpriteFile(path: string): boolean {
  return dirname(path) === SPRITES_FOLDER && SPRITE_FILE_NAME.test(basename(path));
}

const EXPORTED_FILE =
  /^((levels|tuning|words|feel|artwork)\.json|feel\/[^/]+\.feel|artwork\/(image|sound|font)-\d{3,}\.\w+|level-\d{3,}\.json)$/;

/** True when an export made these files and nobody has added to them. */
export function isPack(names: string[], manifestBytes: Uint8Array | null | undefined): boolean {
  if (!manifestBytes || !names.every((name) => EXPORTED_FILE.test(name) || isSpriteFile(name))) return false;
  try {
    return readDocument(MANIFEST, manifestBytes, MANIFEST_FILE).value.exported === true;
  } catch {
    return false;
  }
}

export async function holdsPack(folder: string, names: string[]): Promise<boolean> {
  const files = await Promise.all(
    names.map(async (name) => {
      const isOurs = [RECIPES_FOLDER, PACK_MEDIA_FOLDER, SPRITES_FOLDER].includes(name);
      const inside = isOurs ? await readdir(join(folder, name)).catch(() => null) : null;
      return inside?.map((file) => `${name}/${file}`) ?? name;
    }),
  );
  return isPack(files.flat(), await readBytesIfPresent(join(folder, MANIFEST_FILE)));
}
