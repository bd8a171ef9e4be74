import { imageAddress, isImageAddress, PNG_URL } from '../../src-shared/model/artwork.ts';
import { bytesOfPngUrl, checkPng, checkPngPixels } from '../documents/png.ts';
import { refused } from '../failure.ts';
import { readBytes, revisionOf } from '../files/bytes.ts';
import { isInside } from '../files/paths.ts';
import { readUntilChanged } from '../files/read-until-changed.ts';

/** A place where an image was seen. */
interface Source {
  /** The PNG's own file, unless it is inlined in another. */
  file?: string;
  read(): Promise<Buffer | null>;
}

interface StoredImage {
  byteLength: number;
  sources: Map<string, Source>;
}

/** A document that has an image inlined, and how to read that image's data: URL from it again. */
export interface Holder {
  key: string;
  readUrl(): Promise<string | undefined>;
}

/**
 * Every image that has been checked, by its address. Everything else passes addresses around, and the bytes stay on
 * disk until they are drawn or exported.
 */
const images = new Map<string, StoredImage>();

const addressOf = (bytes: Uint8Array): string => imageAddress(revisionOf(bytes));

function remember(bytes: Buffer, key: string, source: Source): string {
  const address = addressOf(bytes);
  if (!images.has(address)) images.set(address, { byteLength: bytes.length, sources: new Map() });
  images.get(address)!.sources.set(key, source);
  return address;
}

async function readBuffer(path: string, shownAs = path): Promise<Buffer> {
  const { buffer, byteOffset, byteLength } = await readBytes(path, shownAs);
  return Buffer.from(buffer, byteOffset, byteLength);
}

// These are defined at module level, so that their closures do not keep any image bytes alive.
const fileSource = (file: string): Source => ({ file, read: () => readBuffer(file) });
const inlinedSource = (holder: Holder): Source => ({
  read: async () => bytesOfPngUrl((await holder.readUrl()) ?? ''),
});

function storingWith(
  check: (bytes: Buffer, name: string) => void | Promise<void>,
): (path: string, shownAs: string) => Promise<string> {
  return readUntilChanged(async (path, shownAs) => {
    const bytes = await readBuffer(path, shownAs);
    await check(bytes, shownAs);
    return remember(bytes, path, fileSource(path));
  });
}

/** Returns the address of a PNG file. Throws, with the reason, unless it is a complete PNG. */
export const storeImage = storingWith(checkPng);

/** Like `storeImage`, but also runs the slower check of the pixels. */
export const storeImageCheckingPixels = storingWith(checkPngPixels);

/** The address of a data: URL. With no holder to read it from again, the URL is kept in memory. */
export function storeInlinedImage(url: string, holder?: Holder): string {
  const bytes = bytesOfPngUrl(url)!;
  checkPng(bytes, 'The inlined image');
  const place = holder ?? heldInMemory(url);
  return remember(bytes, place.key, inlinedSource(place));
}

const heldInMemory = (url: string): Holder => ({ key: '', readUrl: async () => url });

async function findImage(
  address: string,
  isWanted: (source: Source) => boolean = () => true,
): Promise<{ source: Source; bytes: Buffer } | null> {
  // Try the newest source first, since it is the most likely to be unchanged.
  for (const source of [...(images.get(address)?.sources.values() ?? [])].reverse().filter(isWanted)) {
    const bytes = await source.read().catch(() => null);
    if (bytes && addressOf(bytes) === address) return { source, bytes };
  }
  return null;
}

/** Null when every file that held it has changed or gone. */
export async function readImageIfPresent(address: string): Promise<Buffer | null> {
  return (await findImage(address))?.bytes ?? null;
}

export async function readImage(address: string): Promise<Buffer> {
  const bytes = await readImageIfPresent(address);
  if (bytes) return bytes;
  const file = [...(images.get(address)?.sources.values() ?? [])].at(-1)?.file;
  throw refused(`${file ?? 'An image'} has just changed on disk. Try again.`);
}

/** A PNG file in the folder that holds this image, if there is one. */
export async function fileOfImage(address: string, folder: string): Promise<string | null> {
  const found = await findImage(address, ({ file }) => file !== undefined && isInside(folder, file));
  return found?.source.file ?? null;
}

export function byteLengthOfImage(address: string): number {
  return images.get(address)?.byteLength ?? 0;
}

/** The length of the image's data: URL, in characters. */
export function inlinedLengthOfImage(address: string): number {
  return PNG_URL.length + Math.ceil(byteLengthOfImage(address) / 3) * 4;
}

export async function inlineImage(image: string): Promise<string> {
  return isImageAddress(image) ? PNG_URL + (await readImage(image)).toString('base64') : image;
}
