import { mediaAddress, type MediaExtension, type MediaKind } from '../../src-shared/model/media.ts';
import { checkFont } from '../documents/font.ts';
import { checkPngPixels } from '../documents/png.ts';
import { checkSound } from '../documents/sound.ts';
import { refused } from '../failure.ts';
import { readBytes, revisionOf } from '../files/bytes.ts';
import { isInside } from '../files/paths.ts';
import { readUntilChanged } from '../files/read-until-changed.ts';

/** A place where an image, a sound or a font was seen. */
export interface Source {
  /** Its own file, unless it is inlined in another. */
  file?: string;
  read(): Promise<Buffer | null>;
}

/** Returns the extension of the real format. Throws, with the reason, for a file that cannot be used. */
type Check = (bytes: Buffer, name: string) => MediaExtension | Promise<MediaExtension>;

export const MEDIA_CHECKS: Record<MediaKind, Check> = {
  images: (bytes, name) => checkPngPixels(bytes, name).then(() => 'png'),
  sounds: checkSound,
  fonts: checkFont,
};

/**
 * Every file that has been checked, by its address. Everything else passes addresses around, and the bytes stay on disk
 * until they are shown, played or exported.
 */
const media = new Map<string, { byteLength: number; sources: Map<string, Source> }>();

export function remember(address: string, byteLength: number, key: string, source: Source): string {
  if (!media.has(address)) media.set(address, { byteLength, sources: new Map() });
  media.get(address)!.sources.set(key, source);
  return address;
}

async function readBuffer(path: string, shownAs = path): Promise<Buffer> {
  const { buffer, byteOffset, byteLength } = await readBytes(path, shownAs);
  return Buffer.from(buffer, byteOffset, byteLength);
}

// This is defined at module level, so that its closure does not keep a file's bytes alive.
const fileSource = (file: string): Source => ({ file, read: () => readBuffer(file) });

type Store = (path: string, shownAs: string) => Promise<string>;

export function storingWith(kind: MediaKind, check: Check): Store {
  return readUntilChanged(async (path, shownAs) => {
    const bytes = await readBuffer(path, shownAs);
    const address = mediaAddress(kind, revisionOf(bytes), await check(bytes, shownAs));
    return remember(address, bytes.length, path, fileSource(path));
  });
}

/** Each checks a file thoroughly, and returns its address. */
export const STORE_MEDIA: Record<MediaKind, Store> = {
  images: storingWith('images', MEDIA_CHECKS.images),
  sounds: storingWith('sounds', MEDIA_CHECKS.sounds),
  fonts: storingWith('fonts', MEDIA_CHECKS.fonts),
};

async function findMedia(
  address: string,
  isWanted: (source: Source) => boolean = () => true,
): Promise<{ source: Source; bytes: Buffer } | null> {
  // Try the newest source first, since it is the most likely to be unchanged.
  for (const source of [...(media.get(address)?.sources.values() ?? [])].reverse().filter(isWanted)) {
    const bytes = await source.read().catch(() => null);
    if (bytes && address.includes(revisionOf(bytes))) return { source, bytes };
  }
  return null;
}

/** Null when every file that held it has changed or gone. */
export async function readMediaIfPresent(address: string): Promise<Buffer | null> {
  return (await findMedia(address))?.bytes ?? null;
}

export async function readMedia(address: string): Promise<Buffer> {
  const bytes = await readMediaIfPresent(address);
  if (bytes) return bytes;
  const file = [...(media.get(address)?.sources.values() ?? [])].at(-1)?.file;
  throw refused(`${file ?? 'An image'} has just changed on disk. Try again.`);
}

/** A file in the folder that has this address, if there is one. */
export async function fileOfMedia(address: string, folder: string): Promise<string | null> {
  const found = await findMedia(address, ({ file }) => file !== undefined && isInside(folder, file));
  return found?.source.file ?? null;
}

export function byteLengthOfMedia(address: string): number {
  return media.get(address)?.byteLength ?? 0;
}
