import { proofFreshness, starsInForce } from './analysis/proof.ts';
import type { FeelBook } from './feel/book.ts';
import { progressKeys } from './model/manifest.ts';
import type { Artwork } from './model/pack-artwork.ts';
import type { Backdrop, Level, LevelEntry, PropAsset, WordsFile } from './model/scene.ts';
import { wordsOf, type Words } from './words/words.ts';

export interface GameLevel extends Level {
  /** The key that progress is stored under: the level's id, or its file if it has none. */
  key: string;
  file: string;
}

export interface GameEpisode<Content = GameLevel> {
  name: string;
  backdrop?: Backdrop;
  music?: string;
  levels: Content[];
}

/** All that the player needs. No episode is empty, and any proof and stars that a level has are current. */
export interface GamePack<Content = GameLevel> {
  /** The key that progress is stored under. */
  key: string;
  name: string;
  episodes: GameEpisode<Content>[];
  book: FeelBook;
  artwork: Artwork;
  words?: WordsFile;
  /** Every level is open, and the game records what the player does. */
  playtest?: boolean;
}

/** The id of the element that holds the pack in an exported page. */
export const PACK_ELEMENT = 'pack';

/** Leaves out the drafts, and the entries for which `levels` has nothing. */
export function gamePackOf(listed: GamePack<LevelEntry>, levels: Map<string, Level>): GamePack {
  const keyOf = progressKeys();
  const gameLevel = ({ file, draft }: LevelEntry): GameLevel | [] => {
    const level = levels.get(file);
    if (!level || draft) return [];
    const { assets: _inlined, notes: _private, proof, stars: _written, ...scene } = level.scene;
    const stars = starsInForce(level);
    return {
      key: keyOf(scene, file),
      file,
      scene: { ...scene, ...(stars && { stars }), ...(proofFreshness(level) === 'current' && { proof }) },
      assets: level.assets,
      tuning: level.tuning,
    };
  };
  const episodes = listed.episodes
    .map(({ name, backdrop, music, levels: entries }) => ({
      name,
      backdrop,
      music,
      levels: entries.flatMap(gameLevel),
    }))
    .filter((episode) => episode.levels.length > 0);
  return { ...listed, episodes };
}

export function wordsOfPack({ words, episodes }: GamePack): Words {
  return wordsOf(words, episodes[0]?.levels[0]?.tuning);
}

type Pooled = Omit<GameLevel, 'assets'> & { assets: [id: string, place: number][] };

function mapLevels<From, To>(pack: GamePack<From>, change: (level: From) => To): GamePack<To> {
  return {
    ...pack,
    episodes: pack.episodes.map((episode) => ({ ...episode, levels: episode.levels.map(change) })),
  };
}

/** Serialises a pack as JSON that stores each prop only once, however many levels use it. */
export function packToText(pack: GamePack): string {
  const places = new Map<string, number>();
  const props: PropAsset[] = [];
  const placeOf = (asset: PropAsset): number => {
    const text = JSON.stringify(asset);
    if (!places.has(text)) places.set(text, props.push(asset) - 1);
    return places.get(text)!;
  };
  const pooled = mapLevels(pack, (level): Pooled => ({
    ...level,
    assets: Object.entries(level.assets).map(([id, asset]) => [id, placeOf(asset)]),
  }));
  return JSON.stringify({ pooled, props });
}

export function packFromText(text: string): GamePack {
  const { pooled, props } = JSON.parse(text) as { pooled: GamePack<Pooled>; props: PropAsset[] };
  return mapLevels(pooled, (level) => ({
    ...level,
    assets: Object.fromEntries(level.assets.map(([id, place]) => [id, props[place]!])),
  }));
}
