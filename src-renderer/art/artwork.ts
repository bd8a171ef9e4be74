import {
  backdropOf,
  NO_ARTWORK,
  spritePath,
  type Artwork,
  type Sprite,
} from '../../src-shared/model/pack-artwork.ts';
import type { Backdrop, Look } from '../../src-shared/model/scene.ts';
import { announceImages, imageFor, ifLoaded } from './images.ts';

let artwork = NO_ARTWORK;
let images = new Map<string, HTMLImageElement>();
let episodeBackdrop: Backdrop | undefined;

/** Everything is drawn with this from now on. `onImageLoaded` says when to draw again. */
export function setArtwork(next: Artwork): void {
  artwork = next;
  images = new Map(Object.entries(next.images).map(([path, url]) => [path, imageFor(url)]));
  announceImages();
}

/** The episode's own choice, which the sky and the terrain follow. With none they follow the pack's. */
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

/** For a picture of another project. */
export function withoutArtwork(draw: () => void): void {
  const before = artwork;
  artwork = NO_ARTWORK;
  try {
    draw();
  } finally {
    artwork = before;
  }
}

function imageAt(path: string | undefined): HTMLImageElement | null {
  const image = path === undefined ? undefined : images.get(path);
  return image ? ifLoaded(image) : null;
}

/** Null where the procedural art is to be drawn. */
export function spriteImage(sprite: Sprite): HTMLImageElement | null {
  return images.size > 0 ? imageAt(spritePath(artwork.choices, sprite)) : null;
}

export function backdropImage(): HTMLImageElement | null {
  return imageAt(backdropOf(artwork.choices, episodeBackdrop).image);
}

export function currentLook(): Look {
  return backdropOf(artwork.choices, episodeBackdrop).look;
}
