import {
  CAST_TABLE_NAMES,
  CAST_TABLES,
  FIXED_SLOTS,
  keysOf,
  namesIn,
  textIn,
  type CastTable,
  type Slot,
} from './artwork-slots.ts';
import { ownValue, type JsonPath } from './json.ts';
import { MEDIA_KINDS, type MediaKind } from './media.ts';
import type { ArtworkFile, Backdrop, Episode, Look } from './scene.ts';
import type { CastEntry } from './tuning.ts';

/** The procedural backdrops. The first is the default. */
export const LOOKS: Look[] = ['meadow', 'frost', 'dusk'];

/**
 * How a pack looks and sounds. It is presentation: no run, hash or proof depends on it. Each kind of file has its
 * addresses by path, those of the episodes included. A file that is missing or broken is left out.
 */
export interface Artwork extends Record<MediaKind, Record<string, string>> {
  choices: ArtworkFile;
}

export const NO_ARTWORK: Artwork = { choices: {}, images: {}, sounds: {}, fonts: {} };

export const USUAL_VOLUME = { effects: 1, music: 0.5 };

/** Where artwork.json or levels.json names an image, a sound or a font. */
export interface MediaUse {
  kind: MediaKind;
  at: JsonPath;
  path: string;
}

export function mediaOfArtwork(choices: ArtworkFile): (MediaUse & { slot: Slot })[] {
  const slots = [
    ...CAST_TABLE_NAMES.flatMap((group) =>
      namesIn(choices, group).map((name) => ({ kind: CAST_TABLES[group].kind, slot: { group, name } })),
    ),
    ...MEDIA_KINDS.flatMap((kind) => FIXED_SLOTS[kind].map((slot) => ({ kind, slot }))),
  ];
  return slots.flatMap(({ kind, slot }) => {
    const path = textIn(choices, slot);
    return path === undefined ? [] : { kind, slot, at: keysOf(slot), path };
  });
}

export function mediaOfEpisodes(episodes: Pick<Episode, 'backdrop' | 'music'>[]): MediaUse[] {
  return episodes
    .flatMap(({ backdrop, music }, index) => [
      { kind: 'images', at: ['episodes', index, 'backdrop', 'image'], path: backdrop?.image },
      { kind: 'sounds', at: ['episodes', index, 'music'], path: music },
    ])
    .filter((use): use is MediaUse => use.path !== undefined);
}

/** Undefined with no path, and for a file that is missing or broken. */
export function addressAt(artwork: Artwork, kind: MediaKind, path: string | undefined): string | undefined {
  return path === undefined ? undefined : ownValue(artwork[kind], path);
}

export function addressIn(artwork: Artwork, kind: MediaKind, slot: Slot): string | undefined {
  return addressAt(artwork, kind, textIn(artwork.choices, slot));
}

/** The file of the first of these entries of the cast that has one. */
export function inheritedAddress(artwork: Artwork, group: CastTable, names: string[]): string | undefined {
  for (const name of names) {
    const address = addressIn(artwork, CAST_TABLES[group].kind, { group, name });
    if (address !== undefined) return address;
  }
  return undefined;
}

/** False for an entry that looks like a built-in bird or pig, and so may lay an egg or oink. */
export function hasOwnLook(artwork: Artwork, group: 'birds' | 'pigs', entry: CastEntry): boolean {
  const hasProp = 'prop' in entry && entry.prop !== null;
  return hasProp || entry.colour !== null || inheritedAddress(artwork, group, entry.looksLike) !== undefined;
}

/**
 * An episode's own look overrides the pack's image. An episode with only an image keeps the pack's look for its ground.
 */
export function backdropOf(choices: ArtworkFile, episode: Backdrop | undefined): Backdrop & { look: Look } {
  const pack = choices.backdrop;
  return {
    look: episode?.look ?? pack?.look ?? LOOKS[0]!,
    image: episode?.image ?? (episode?.look ? undefined : pack?.image),
  };
}
