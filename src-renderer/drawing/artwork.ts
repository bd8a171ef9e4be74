import type { CastTable, Slot } from '../../src-shared/model/artwork-slots.ts';
import {
  addressAt,
  addressIn,
  backdropOf,
  inheritedAddress,
  NO_ARTWORK,
  type Artwork,
} from '../../src-shared/model/pack-artwork.ts';
import type { Backdrop, Look } from '../../src-shared/model/scene.ts';
import { announceImages, imageFor, isBroken } from './images.ts';

/** The largest size, in pixels along the longer side, at which anything but a backdrop is decoded. */
const SPRITE_SIDE = 1024;

let artwork = NO_ARTWORK;
let episodeBackdrop: Backdrop | undefined;

/** Sets the artwork for all later drawing, and tells image listeners to redraw. */
export function setArtwork(next: Artwork): void {
  artwork = next;
  announceImages('artwork');
}

/** Sets the episode's backdrop, which styles the sky and the terrain. If undefined, the pack's is used. */
export function setBackdrop(backdrop: Backdrop | undefined): void {
  episodeBackdrop = backdrop;
}

export function withBackdrop(backdrop: Backdrop | undefined, draw: () => void): void {
  const before = episodeBackdrop;
  episodeBackdrop = backdrop;
  try {
    draw();
  } finally {
    episodeBackdrop = before;
  }
}

/** Draws with other artwork than the open project's, for a picture of another project. */
export function withArtwork(other: Artwork, draw: () => void): void {
  const before = artwork;
  artwork = other;
  try {
    draw();
  } finally {
    artwork = before;
  }
}

export function currentArtwork(): Artwork {
  return artwork;
}

/**
 * A project's image, or null where the procedural art is to be drawn. While it is `loading`, draw nothing in its place, or
 * a game of goblins would show pigs for its first frames.
 */
export type Art = ImageBitmap | 'loading' | null;

function artAt(address: string | undefined): Art {
  if (address === undefined) return null;
  return imageFor(address, SPRITE_SIDE) ?? (isBroken(address) ? null : 'loading');
}

export function artIn(slot: Slot): Art {
  return artAt(addressIn(artwork, 'images', slot));
}

/** The image of the first of these entries of the cast that has one. */
export function inheritedArt(table: CastTable, names: string[]): Art {
  return artAt(inheritedAddress(artwork, table, names));
}

export function backdropImage(): ImageBitmap | null {
  const address = addressAt(artwork, 'images', backdropOf(artwork.choices, episodeBackdrop).image);
  return address === undefined ? null : imageFor(address, Infinity);
}

export function currentLook(): Look {
  return backdropOf(artwork.choices, episodeBackdrop).look;
}
