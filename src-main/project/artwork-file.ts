import { ARTWORK_FILE, MANIFEST_FILE } from '../../src-shared/model/file-names.ts';
import type { JsonPath } from '../../src-shared/model/json.ts';
import { spritePath, SPRITES, type Artwork } from '../../src-shared/model/pack-artwork.ts';
import { formatPath, messageOf, type Finding, type Problem } from '../../src-shared/model/problem.ts';
import type { ArtworkFile, Manifest } from '../../src-shared/model/scene.ts';
import { ARTWORK } from '../documents/formats.ts';
import { bytesOfPngUrl, checkPngPixels } from '../documents/png.ts';
import { loadIfPresent } from '../documents/store.ts';
import { problemsOf } from '../failure.ts';
import { storeImageCheckingPixels, storeInlinedImage } from './image-store.ts';
import { Resources } from './resources.ts';

/** Where a file names an image. */
interface ImageUse {
  at: JsonPath;
  path: string;
}

function named(uses: { at: JsonPath; path: string | undefined }[]): ImageUse[] {
  return uses.filter((use): use is ImageUse => use.path !== undefined);
}

export function imagesOfArtwork(choices: ArtworkFile): ImageUse[] {
  return named([
    ...SPRITES.map((sprite) => ({ at: [sprite.group, sprite.name], path: spritePath(choices, sprite) })),
    { at: ['backdrop', 'image'], path: choices.backdrop?.image },
  ]);
}

export function imagesOfEpisodes({ episodes }: Manifest): ImageUse[] {
  return named(
    episodes.map(({ backdrop }, index) => ({
      at: ['episodes', index, 'backdrop', 'image'],
      path: backdrop?.image,
    })),
  );
}

/** Stores an image and returns its address. Throws, with the reason, unless it is a complete PNG. */
async function addressOf(root: string, path: string): Promise<string> {
  const inlined = bytesOfPngUrl(path);
  if (!inlined) return storeImageCheckingPixels((await new Resources(root).find(path, 'image')).path, path);
  await checkPngPixels(inlined, 'The inlined image');
  return storeInlinedImage(path);
}

/** The address of each image, by path, and why the others cannot be shown. */
export async function checkImages(
  root: string,
  uses: ImageUse[],
): Promise<{ found: [path: string, address: string][]; faults: Finding[] }> {
  const found = new Map<string, string>();
  const faults: Finding[] = [];
  for (const { at, path } of uses) {
    try {
      found.set(path, found.get(path) ?? (await addressOf(root, path)));
    } catch (error) {
      faults.push({ at, message: `${messageOf(error)} The procedural art shows instead.` });
    }
  }
  return { found: [...found], faults };
}

/** Anything unreadable, including artwork.json, is only a warning, since the procedural art is always available. */
export async function loadArtwork(
  root: string,
  manifest: Manifest,
): Promise<{ artwork: Artwork; warnings: Problem[] }> {
  const stored = await loadIfPresent(ARTWORK, root, ARTWORK_FILE).catch((error: unknown) => ({
    value: {},
    warnings: problemsOf(error, ARTWORK_FILE),
    locate: () => [],
  }));
  const choices = stored?.value ?? {};
  const own = await checkImages(root, imagesOfArtwork(choices));
  const episodes = await checkImages(root, imagesOfEpisodes(manifest));
  return {
    artwork: { choices, images: Object.fromEntries([...own.found, ...episodes.found]) },
    warnings: [
      ...(stored ? [...stored.warnings, ...stored.locate(own.faults)] : []),
      ...episodes.faults.map(({ at, message }) => ({ file: MANIFEST_FILE, path: formatPath(at), message })),
    ],
  };
}
