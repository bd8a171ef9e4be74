import { ownValue } from '../../src-shared/model/json.ts';
import {
  backdropOf,
  NO_ARTWORK,
  spritePath,
  type Artwork,
  type Sprite,
} from '../../src-shared/model/pack-artwork.ts';
import type { Backdrop, Look } from '../../src-shared/model/scene.ts';
import { announceImages, imageFor } from './images.ts';

/** The largest size, in pixels along the longer side, at which a bird, a pig or a texture is decoded. */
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

/** Draws without this project's artwork, for a picture of another project. */
export function withoutArtwork(draw: () => void): void {
  const before = artwork;
  artwork = NO_ARTWORK;
  try {
    draw();
  } finally {
    artwork = before;
  }
}

function imageAt(path: string | undefined, pixels: number): ImageBitmap | null {
  const image = path === undefined ? undefined : ownValue(artwork.images, path);
  return image === undefined ? null : imageFor(image, pixels);
}

/** Null where the procedural art is to be drawn. */
export function spriteImage(sprite: Sprite): ImageBitmap | null {
  return imageAt(spritePath(artwork.choices, sprite), SPRITE_SIDE);
}

export function backdropImage(): ImageBitmap | null {
  return imageAt(backdropOf(artwork.choices, episodeBackdrop).image, Infinity);
}

export function currentLook(): Look {
  return backdropOf(artwork.choices, episodeBackdrop).look;
}
