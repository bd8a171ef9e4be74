import { stat } from 'node:fs/promises';
import type { ArtworkView } from '../../src-shared/api/project-view.ts';
import { PNG_URL } from '../../src-shared/model/artwork.ts';
import { ARTWORK_FILE, MANIFEST_FILE } from '../../src-shared/model/file-names.ts';
import type { JsonPath } from '../../src-shared/model/json.ts';
import { spritePath, SPRITES, type Artwork } from '../../src-shared/model/pack-artwork.ts';
import { formatPath, messageOf, type Finding, type Problem } from '../../src-shared/model/problem.ts';
import type { ArtworkFile, Manifest } from '../../src-shared/model/scene.ts';
import { ARTWORK } from '../documents/formats.ts';
import { bytesOfPngUrl, checkPngPixels } from '../documents/png.ts';
import { loadIfPresent } from '../documents/store.ts';
import { problemsOf } from '../failure.ts';
import { readBytes, revisionOf } from '../files/bytes.ts';
import { Resources } from './resources.ts';

/** Where a file names an image. */
interface ImageUse {
  at: JsonPath;
  path: string;
}

type ReadImage = (root: string, path: string) => Promise<string>;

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

const fileOf = async (root: string, path: string): Promise<string> =>
  (await new Resources(root).find(path, 'image')).path;

/** As a data: URL. Fails, saying why, unless it is a whole PNG. */
export const readImage: ReadImage = async (root, path) => {
  const inlined = bytesOfPngUrl(path);
  const bytes = inlined ?? Buffer.from(await readBytes(await fileOf(root, path), path));
  await checkPngPixels(bytes, inlined ? 'The inlined image' : path);
  return PNG_URL + bytes.toString('base64');
};

/** By file. A project is looked at after every save, and an image is unpacked again only when it has changed. */
const checked = new Map<string, { stamp: string; revision: Promise<string> }>();

const revisionOfImage: ReadImage = async (root, path) => {
  if (path.startsWith(PNG_URL)) return revisionOf(await readImage(root, path));
  const file = await fileOf(root, path);
  const { ino, size, ctimeMs } = await stat(file);
  const stamp = [ino, size, ctimeMs].join();
  if (checked.get(file)?.stamp !== stamp)
    checked.set(file, { stamp, revision: readImage(root, path).then(revisionOf) });
  return checked.get(file)!.revision;
};

/** What `read` makes of each image, by path, and why the others cannot be shown. */
export async function checkImages(
  root: string,
  uses: ImageUse[],
  read = revisionOfImage,
): Promise<{ found: [path: string, value: string][]; faults: Finding[] }> {
  const found = new Map<string, string>();
  const faults: Finding[] = [];
  for (const { at, path } of uses) {
    try {
      found.set(path, found.get(path) ?? (await read(root, path)));
    } catch (error) {
      faults.push({ at, message: `${messageOf(error)} The procedural art shows instead.` });
    }
  }
  return { found: [...found], faults };
}

async function gather(
  root: string,
  manifest: Manifest,
  read: ReadImage,
): Promise<Artwork & { warnings: Problem[] }> {
  const stored = await loadIfPresent(ARTWORK, root, ARTWORK_FILE).catch((error: unknown) => ({
    value: {},
    warnings: problemsOf(error, ARTWORK_FILE),
    locate: () => [],
  }));
  const choices = stored?.value ?? {};
  const own = await checkImages(root, imagesOfArtwork(choices), read);
  const episodes = await checkImages(root, imagesOfEpisodes(manifest), read);
  return {
    choices,
    images: Object.fromEntries([...own.found, ...episodes.found]),
    warnings: [
      ...(stored ? [...stored.warnings, ...stored.locate(own.faults)] : []),
      ...episodes.faults.map(({ at, message }) => ({ file: MANIFEST_FILE, path: formatPath(at), message })),
    ],
  };
}

/** Whatever cannot be read, artwork.json included, is a warning: the procedural art always works alone. */
export async function loadArtwork(
  root: string,
  manifest: Manifest,
): Promise<{ artwork: Artwork; warnings: Problem[] }> {
  const { warnings, ...artwork } = await gather(root, manifest, readImage);
  return { artwork, warnings };
}

export async function viewArtwork(
  root: string,
  manifest: Manifest,
): Promise<{ artwork: ArtworkView; warnings: Problem[] }> {
  const { choices, images, warnings } = await gather(root, manifest, revisionOfImage);
  return { artwork: { choices, revisions: images }, warnings };
}
