import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { eventChoices, recipeNameFault, type Recipes } from '../../src-shared/feel/book.ts';
import { gamePackOf, type GamePack } from '../../src-shared/game-pack.ts';
import { PNG_URL } from '../../src-shared/model/artwork.ts';
import {
  ARTWORK_FILE,
  FEEL_FILE,
  recipeFile,
  resourcePath,
  WORDS_FILE,
} from '../../src-shared/model/file-names.ts';
import {
  MEDIA_TYPES,
  mediaAddress,
  type MediaExtension,
  type MediaKind,
} from '../../src-shared/model/media.ts';
import { mediaOfArtwork, mediaOfEpisodes, type Artwork } from '../../src-shared/model/pack-artwork.ts';
import type { Level } from '../../src-shared/model/scene.ts';
import { ARTWORK, FEEL, RECIPE, WORDS, type Format } from '../documents/formats.ts';
import { readText } from '../documents/read.ts';
import type { PackSource } from './contract.ts';
import { filesOf, PackError } from './pack-files.ts';
import { readLevels, throwAsPackError } from './pack-levels.ts';

/** The player keeps what it has loaded by address, so two packs' files of one name must not share one. */
let packsRead = 0;

export interface PlayablePack {
  pack: GamePack;
  /** The image, sound or font at an address. */
  media: (address: string) => Promise<{ bytes: Uint8Array; type: string }>;
}

async function read(source: PackSource, builtIn: Record<string, string>): Promise<PlayablePack> {
  const [files, serial] = [filesOf(source), packsRead++];
  const optional = async <Document>(format: Format<Document>, file: string): Promise<Document> =>
    readText(format, (await files.text(file)) ?? '{}', file).value;
  const places = new Map<string, { file: string; type: string }>();
  const addressOf = (kind: MediaKind, path: string): string => {
    const extension = path.split('.').at(-1)!.toLowerCase() as MediaExtension;
    const address = mediaAddress(kind, bytesToHex(sha256(utf8ToBytes(`${serial} ${path}`))), extension);
    places.set(address, { file: resourcePath(path), type: MEDIA_TYPES[extension] });
    return address;
  };
  const withAddresses = (level: Level): Level => {
    const assets = Object.entries(level.assets).map(([id, asset]) => {
      const isFile = asset.image !== undefined && !asset.image.startsWith(PNG_URL);
      return [id, isFile ? { ...asset, image: addressOf('images', asset.image!) } : asset] as const;
    });
    return { ...level, assets: Object.fromEntries(assets) };
  };

  const [{ manifest, levels }, choices, words, settings] = await Promise.all([
    readLevels(files, (level, file) => [file, withAddresses(level)] as const),
    optional(ARTWORK, ARTWORK_FILE),
    optional(WORDS, WORDS_FILE),
    optional(FEEL, FEEL_FILE),
  ]);
  if (levels.length === 0) throw new PackError('This pack has no levels.');
  const artwork: Artwork = { choices, images: {}, sounds: {}, fonts: {} };
  for (const { kind, path } of [...mediaOfArtwork(choices), ...mediaOfEpisodes(manifest.episodes)])
    artwork[kind][path] = addressOf(kind, path);

  // A folder on a server cannot be listed, so each recipe that may be played is asked for by name.
  const named = levels.flatMap(([, { scene }]) =>
    scene.rules.flatMap(({ then }) => then.map(({ recipe }) => recipe)),
  );
  const names = new Set([
    ...Object.keys(builtIn),
    ...eventChoices(settings).map(([, name]) => name),
    ...named,
  ]);
  const recipes: Recipes = {};
  await Promise.all(
    [...names].map(async (name) => {
      if (!name || recipeNameFault(name)) return;
      const text = (await files.text(recipeFile(name))) ?? builtIn[name];
      if (typeof text === 'string') recipes[name] = readText(RECIPE, text, recipeFile(name)).value;
    }),
  );

  const { id, name, episodes } = manifest;
  return {
    pack: gamePackOf(
      { key: id ?? name, name, episodes, book: { recipes, settings }, words, artwork },
      new Map(levels),
    ),
    async media(address) {
      const { file, type } = places.get(address)!;
      const bytes = await files.bytes(file);
      if (!bytes) throw new PackError(`The pack uses ${file}, but it is missing.`);
      return { bytes, type };
    },
  };
}

/** Reads all that Topple's own player needs of a pack. `builtIn` has the text of each built-in recipe, by name. */
export function readGamePack(source: PackSource, builtIn: Record<string, string>): Promise<PlayablePack> {
  return read(source, builtIn).catch(throwAsPackError);
}
