import type { CastGroup } from './built-in-cast.ts';
import { ownValue } from './json.ts';
import { BIRD_KINDS, MATERIALS, PIG_SIZES, type ArtworkFile, type Backdrop, type Look } from './scene.ts';

/** The procedural backdrops. The first is the default. */
export const LOOKS: Look[] = ['meadow', 'frost', 'dusk'];

/** What a pack is drawn with. It is presentation: no run, hash or proof depends on it. */
export interface Artwork {
  choices: ArtworkFile;
  /** Addresses by path, the episodes' backdrops included. An image that is missing or broken is left out. */
  images: Record<string, string>;
}

export const NO_ARTWORK: Artwork = { choices: {}, images: {} };

/** A bird, pig or material that a PNG can stand for, named by its keys in artwork.json. */
export interface Sprite {
  group: CastGroup;
  name: string;
}

export const SPRITES: Sprite[] = [
  ...BIRD_KINDS.map((name): Sprite => ({ group: 'birds', name })),
  ...PIG_SIZES.map((name): Sprite => ({ group: 'pigs', name })),
  ...MATERIALS.map((name): Sprite => ({ group: 'materials', name })),
];

export function spritePath(choices: ArtworkFile, { group, name }: Sprite): string | undefined {
  return ownValue(choices[group] ?? {}, name);
}

/** Undefined for an object with nothing in it, which is then left out of its file. */
export function unlessEmpty<Value extends object>(value: Value): Value | undefined {
  return Object.values(value).some((item) => item !== undefined) ? value : undefined;
}

export function withSprite(choices: ArtworkFile, { group, name }: Sprite, path?: string): ArtworkFile {
  return { ...choices, [group]: unlessEmpty({ ...choices[group], [name]: path }) };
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
