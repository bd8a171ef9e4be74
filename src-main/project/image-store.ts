import { imageAddress, isImageAddress, PNG_URL } from '../../src-shared/model/artwork.ts';
import { bytesOfPngUrl, checkPng } from '../documents/png.ts';
import { revisionOf } from '../files/bytes.ts';
import { byteLengthOfMedia, readMedia, remember, storingWith, type Source } from './media-store.ts';

/** A document that has an image inlined, and how to read that image's data: URL from it again. */
export interface Holder {
  key: string;
  readUrl(): Promise<string | undefined>;
}

// This is defined at module level, so that its closure does not keep any image bytes alive.
const inlinedSource = (holder: Holder): Source => ({
  read: async () => bytesOfPngUrl((await holder.readUrl()) ?? ''),
});

/** Returns the address of a PNG file. Throws, with the reason, unless it is a complete PNG. It decodes no pixels. */
export const storeImage = storingWith('images', (bytes, name) => {
  checkPng(bytes, name);
  return 'png';
});

/** The address of a data: URL. With no holder to read it from again, the URL is kept in memory. */
export function storeInlinedImage(url: string, holder?: Holder): string {
  const bytes = bytesOfPngUrl(url)!;
  checkPng(bytes, 'The inlined image');
  const place = holder ?? heldInMemory(url);
  return remember(imageAddress(revisionOf(bytes)), bytes.length, place.key, inlinedSource(place));
}

const heldInMemory = (url: string): Holder => ({ key: '', readUrl: async () => url });

/** The length of the image's data: URL, in characters. */
export function inlinedLengthOfImage(address: string): number {
  return PNG_URL.length + Math.ceil(byteLengthOfMedia(address) / 3) * 4;
}

export async function inlineImage(image: string): Promise<string> {
  return isImageAddress(image) ? PNG_URL + (await readMedia(image)).toString('base64') : image;
}
