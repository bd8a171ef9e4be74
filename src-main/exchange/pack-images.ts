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
import { canonicalText } from '../documents/write.ts';
import { readImage } from '../project/image-store.ts';
import type { Content, Files } from './target.ts';

export const PACK_IMAGES_FOLDER = 'artwork';

/** A pack's PNGs, without duplicates. They get numbered names, which distinguishes them from files added later. */
export class PackImages {
  private readonly names = new Map<string, string>();

  /** The path in the pack of the image with this address. */
  add(address: string): string {
    const number = String(this.names.size + 1).padStart(3, '0');
    if (!this.names.has(address)) this.names.set(address, `${PACK_IMAGES_FOLDER}/image-${number}.png`);
    return this.names.get(address)!;
  }

  files(): Files {
    return new Map([...this.names].map(([address, name]) => [name, imageContent(address)]));
  }
}

function imageContent(address: string): Content {
  return async function* () {
    yield await readImage(address);
  };
}

/**
 * A pack's artwork.json and manifest, with image paths pointing into the pack. Missing or broken images are dropped.
 */
export function packArtwork(
  manifest: Manifest,
  { choices, images }: Artwork,
  pngs: PackImages,
): { manifest: Manifest; files: Files } {
  const carried = (path: string | undefined): string | undefined =>
    path !== undefined && Object.hasOwn(images, path) ? pngs.add(images[path]!) : undefined;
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
    // If an episode's own image is broken, keep its procedural look instead of falling back to the pack's image.
    const isBroken = episode.backdrop?.image !== undefined && carried(image) === undefined;
    return withBackdrop(isBroken ? { ...episode, backdrop: { ...episode.backdrop, look } } : episode);
  });
  const files: Files = new Map();
  if (unlessEmpty(packed)) files.set(ARTWORK_FILE, canonicalText(ARTWORK, { ...packed, version: '1.0' }));
  return { manifest: { ...manifest, episodes }, files };
}
