import { PNG_URL } from '../../src-shared/model/artwork.ts';
import { resourcePath } from '../../src-shared/model/file-names.ts';
import type { Assets } from '../../src-shared/model/scene.ts';
import type { Level } from './contract.ts';
import { PackError, type PackFiles } from './pack-files.ts';

function decodeUrl(url: string): Uint8Array {
  try {
    return Uint8Array.from(atob(url.slice(PNG_URL.length)), (character) => character.charCodeAt(0));
  } catch {
    throw new PackError('An inlined image is damaged: it is not base64.');
  }
}

/** The images of a pack's props, inlined or shared. Each is held once, and read when a game first asks for it. */
export class PackImages {
  private readonly loaders = new Map<string, () => Promise<Uint8Array>>();

  constructor(private readonly files: PackFiles) {}

  /** A level's `image` function. */
  of(assets: Assets): Level['image'] {
    const loaders = new Map<string, () => Promise<Uint8Array>>();
    for (const [id, { image }] of Object.entries(assets))
      if (image !== undefined) loaders.set(id, this.loaderOf(image));
    return async (asset) => (await loaders.get(asset)?.()) ?? null;
  }

  private loaderOf(image: string): () => Promise<Uint8Array> {
    let reading: Promise<Uint8Array> | undefined;
    if (!this.loaders.has(image)) {
      this.loaders.set(image, () => {
        reading ??= this.read(image);
        // Do not cache a failure, which may be a passing network error.
        reading.catch(() => (reading = undefined));
        return reading;
      });
    }
    return this.loaders.get(image)!;
  }

  private async read(image: string): Promise<Uint8Array> {
    if (image.startsWith(PNG_URL)) return decodeUrl(image);
    const bytes = await this.files.bytes(resourcePath(image));
    if (!bytes) throw new PackError(`A level shows ${resourcePath(image)}, but it is missing.`);
    return bytes;
  }
}
