import { ARTWORK_FILE } from '../../src-shared/model/file-names.ts';
import {
  backdropOf,
  spritePath,
  SPRITES,
  unlessEmpty,
  withSprite,
  type Artwork,
} from '../../src-shared/model/pack-artwork.ts';
import type { ArtworkFile, Backdrop, Manifest } from '../../src-shared/model/scene.ts';
import { ARTWORK } from '../documents/formats.ts';
import { bytesOfPngUrl } from '../documents/png.ts';
import { canonicalText } from '../documents/write.ts';

export const PACK_IMAGES_FOLDER = 'artwork';

/**
 * A pack's artwork.json and PNGs, and its manifest over them. The images are numbered, as levels are, which tells
 * them from any that someone adds later. One that was missing or broken is no longer named.
 */
export function packImages(
  manifest: Manifest,
  { choices, images }: Artwork,
): { manifest: Manifest; files: [name: string, content: string | Uint8Array][] } {
  const namesByUrl = new Map<string, string>();
  const carried = (path: string | undefined): string | undefined => {
    if (path === undefined || !Object.hasOwn(images, path)) return undefined;
    const url = images[path]!;
    const number = String(namesByUrl.size + 1).padStart(3, '0');
    if (!namesByUrl.has(url)) namesByUrl.set(url, `${PACK_IMAGES_FOLDER}/image-${number}.png`);
    return namesByUrl.get(url);
  };
  const withBackdrop = <Owner extends { backdrop?: Backdrop }>(owner: Owner): Owner => ({
    ...owner,
    backdrop: unlessEmpty({ ...owner.backdrop, image: carried(owner.backdrop?.image) }),
  });

  const packed = withBackdrop(
    SPRITES.reduce<ArtworkFile>(
      (file, sprite) => withSprite(file, sprite, carried(spritePath(file, sprite))),
      { ...choices, version: undefined },
    ),
  );
  const episodes = manifest.episodes.map((episode) => {
    const { look, image } = backdropOf(choices, episode.backdrop);
    // Its own image is broken: it goes on showing its look, and not the pack's image.
    const isBroken = episode.backdrop?.image !== undefined && carried(image) === undefined;
    return withBackdrop(isBroken ? { ...episode, backdrop: { ...episode.backdrop, look } } : episode);
  });
  const files = [...namesByUrl].map(([url, name]): [string, Uint8Array] => [name, bytesOfPngUrl(url)!]);
  return {
    manifest: { ...manifest, episodes },
    files: unlessEmpty(packed)
      ? [[ARTWORK_FILE, canonicalText(ARTWORK, { ...packed, version: '1.0' })], ...files]
      : files,
  };
}
