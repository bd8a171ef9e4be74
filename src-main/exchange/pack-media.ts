import { unlessEmpty, withValueIn } from '../../src-shared/model/artwork-slots.ts';
import { ARTWORK_FILE } from '../../src-shared/model/file-names.ts';
import { MEDIA_NOUNS, parseAddress, type MediaKind } from '../../src-shared/model/media.ts';
import { addressAt, backdropOf, mediaOfArtwork, type Artwork } from '../../src-shared/model/pack-artwork.ts';
import type { ArtworkFile, Episode, Manifest } from '../../src-shared/model/scene.ts';
import { ARTWORK } from '../documents/formats.ts';
import { canonicalText } from '../documents/write.ts';
import { readMedia } from '../project/media-store.ts';
import type { Content, Files } from './target.ts';

export const PACK_MEDIA_FOLDER = 'artwork';

/**
 * A pack's images, sounds and font, without duplicates. They get numbered names, which distinguishes them from files
 * added later.
 */
export class PackMedia {
  private readonly names = new Map<string, string>();
  private readonly counts: Record<MediaKind, number> = { images: 0, sounds: 0, fonts: 0 };

  /** The path in the pack of the file with this address. */
  add(address: string): string {
    if (!this.names.has(address)) {
      const { kind, extension } = parseAddress(address)!;
      const number = String(++this.counts[kind]).padStart(3, '0');
      this.names.set(address, `${PACK_MEDIA_FOLDER}/${MEDIA_NOUNS[kind]}-${number}.${extension}`);
    }
    return this.names.get(address)!;
  }

  files(): Files {
    return new Map([...this.names].map(([address, name]) => [name, mediaContent(address)]));
  }
}

function mediaContent(address: string): Content {
  return async function* () {
    yield await readMedia(address);
  };
}

/** A pack's artwork.json and manifest, with paths pointing into the pack. Missing or broken files are dropped. */
export function packArtwork(
  manifest: Manifest,
  artwork: Artwork,
  media: PackMedia,
): { manifest: Manifest; files: Files } {
  const carried = (kind: MediaKind, path: string | undefined): string | undefined => {
    const address = addressAt(artwork, kind, path);
    return address && media.add(address);
  };
  const packed = mediaOfArtwork(artwork.choices).reduce<ArtworkFile>(
    (file, { slot, kind, path }) => withValueIn(file, slot, carried(kind, path)),
    { ...artwork.choices, version: undefined },
  );
  const episodes = manifest.episodes.map(({ backdrop, music, ...episode }): Episode => {
    const image = carried('images', backdrop?.image);
    // If an episode's own image is broken, keep its procedural look instead of falling back to the pack's image.
    const isBroken = backdrop?.image !== undefined && image === undefined;
    const look = isBroken ? backdropOf(artwork.choices, backdrop).look : backdrop?.look;
    return {
      ...episode,
      backdrop: unlessEmpty({ ...backdrop, look, image }),
      music: carried('sounds', music),
    };
  });
  const files: Files = new Map();
  if (unlessEmpty(packed)) files.set(ARTWORK_FILE, canonicalText(ARTWORK, { ...packed, version: '1.0' }));
  return { manifest: { ...manifest, episodes }, files };
}
