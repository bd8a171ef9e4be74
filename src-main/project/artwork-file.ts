import { join } from 'node:path';
import { CAST_TABLE_NAMES, CAST_TABLES, namesIn } from '../../src-shared/model/artwork-slots.ts';
import { unknownNameText } from '../../src-shared/model/cast-uses.ts';
import { ARTWORK_FILE, MANIFEST_FILE } from '../../src-shared/model/file-names.ts';
import { MEDIA_NOUNS, type MediaKind } from '../../src-shared/model/media.ts';
import {
  mediaOfArtwork,
  mediaOfEpisodes,
  type Artwork,
  type MediaUse,
} from '../../src-shared/model/pack-artwork.ts';
import { messageOf, type Finding, type Problem } from '../../src-shared/model/problem.ts';
import type { ArtworkFile, Manifest } from '../../src-shared/model/scene.ts';
import { isDefined } from '../../src-shared/model/tuning.ts';
import { ARTWORK, MANIFEST } from '../documents/formats.ts';
import { bytesOfPngUrl, checkPngPixels } from '../documents/png.ts';
import type { Loaded } from '../documents/read.ts';
import { loadValidParts } from '../documents/salvage.ts';
import { loadDocument, loadIfPresent, saveDocument } from '../documents/store.ts';
import { problemsOf } from '../failure.ts';
import { storeInlinedImage } from './image-store.ts';
import { STORE_MEDIA } from './media-store.ts';
import { Resources } from './resources.ts';

const FALLBACKS: Record<MediaKind, string> = {
  images: 'The procedural art shows instead.',
  sounds: 'The built-in sound plays instead.',
  fonts: 'The built-in font shows instead.',
};

/** Stores a file and returns its address. Throws, with the reason, unless it is complete and of its kind. */
async function addressOf(root: string, { kind, path }: MediaUse): Promise<string> {
  const inlined = kind === 'images' && bytesOfPngUrl(path);
  if (!inlined)
    return STORE_MEDIA[kind]((await new Resources(root).find(path, MEDIA_NOUNS[kind])).path, path);
  await checkPngPixels(inlined, 'The inlined image');
  return storeInlinedImage(path);
}

type Found = MediaUse & { address: string };

/** The address of each file, and why the others cannot be used. */
export async function checkMedia(
  root: string,
  uses: MediaUse[],
): Promise<{ found: Found[]; faults: Finding[] }> {
  const found: Found[] = [];
  const faults: Finding[] = [];
  for (const use of uses) {
    try {
      found.push({ ...use, address: await addressOf(root, use) });
    } catch (error) {
      const fallback = use.at.at(-1) === 'music' ? 'This music is not played.' : FALLBACKS[use.kind];
      faults.push({ at: use.at, message: `${messageOf(error)} ${fallback}` });
    }
  }
  return { found, faults };
}

/** None while tuning.json cannot be read, which has its own message. */
async function unknownNames(root: string, choices: ArtworkFile): Promise<Finding[]> {
  const tuning = await new Resources(root).tuning().catch(() => null);
  if (!tuning) return [];
  return CAST_TABLE_NAMES.flatMap((table) => {
    const { cast } = CAST_TABLES[table];
    return namesIn(choices, table)
      .filter((name) => !isDefined(tuning, cast, name))
      .map((name) => ({ at: [table, name], message: unknownNameText(tuning, cast, name) }));
  });
}

type ReadArtwork = Pick<Loaded<ArtworkFile>, 'value' | 'warnings' | 'locate'>;

/** Checks the files and the names in an artwork.json that has been read. */
export async function checkArtwork(
  root: string,
  { value, warnings, locate }: ReadArtwork,
): Promise<{ found: Found[]; warnings: Problem[] }> {
  const { found, faults } = await checkMedia(root, mediaOfArtwork(value));
  return { found, warnings: [...warnings, ...locate([...(await unknownNames(root, value)), ...faults])] };
}

const NOTHING_READ: ReadArtwork = { value: {}, warnings: [], locate: () => [] };

async function readArtwork(root: string): Promise<ReadArtwork> {
  try {
    return (await loadIfPresent(ARTWORK, root, ARTWORK_FILE)) ?? NOTHING_READ;
  } catch (error) {
    const rest = await loadValidParts(ARTWORK, root, ARTWORK_FILE).catch(() => NOTHING_READ);
    return { ...rest, warnings: problemsOf(error, ARTWORK_FILE) };
  }
}

/** Anything unreadable, including artwork.json, is only a warning, since what is built in is always available. */
export async function loadArtwork(
  root: string,
  manifest: Manifest,
): Promise<{ artwork: Artwork; warnings: Problem[] }> {
  const read = await readArtwork(root);
  const { found, warnings } = await checkArtwork(root, read);
  const episodes = await checkMedia(root, mediaOfEpisodes(manifest.episodes));
  if (episodes.faults.length > 0) {
    const { locate } = await loadDocument(MANIFEST, join(root, MANIFEST_FILE), MANIFEST_FILE);
    warnings.push(...locate(episodes.faults));
  }
  const addresses = (wanted: MediaKind): Record<string, string> =>
    Object.fromEntries(
      [...found, ...episodes.found].flatMap(({ kind, path, address }) =>
        kind === wanted ? [[path, address]] : [],
      ),
    );
  return {
    artwork: {
      choices: read.value,
      images: addresses('images'),
      sounds: addresses('sounds'),
      fonts: addresses('fonts'),
    },
    warnings,
  };
}

/** Applies an edit to the current artwork.json. An unreadable file is never overwritten. */
export async function editArtwork(root: string, edit: (choices: ArtworkFile) => ArtworkFile): Promise<void> {
  const { value = {}, revision = null } = (await loadIfPresent(ARTWORK, root, ARTWORK_FILE)) ?? {};
  await saveDocument(ARTWORK, join(root, ARTWORK_FILE), { ...edit(value), version: '1.0' }, revision);
}
