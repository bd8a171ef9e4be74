import type { ClipboardRequests } from '../../../src-shared/api/clipboard.ts';
import type { Api } from '../../../src-shared/api/requests.ts';
import { isImageAddress } from '../../../src-shared/model/artwork.ts';
import { LIMITS } from '../../../src-shared/model/limits.ts';
import type { Assets } from '../../../src-shared/model/scene.ts';
import { SCENE } from '../../documents/formats.ts';
import { readText } from '../../documents/read.ts';
import { canonicalText } from '../../documents/write.ts';
import { refused } from '../../failure.ts';
import { relativeWithSlashes } from '../../files/paths.ts';
import { inlinedLengthOfImage, inlineImage } from '../../project/image-store.ts';
import { fileOfMedia } from '../../project/media-store.ts';
import { Resources } from '../../project/resources.ts';
import { scene, text, type Check } from './argument-checks.ts';

export const CLIPBOARD_ARGUMENTS: Record<keyof ClipboardRequests, Check[]> = {
  writeClipping: [text, scene],
  readClipping: [text],
};

/** The most characters of inlined images on the clipboard, leaving room for the objects within a level's size limit. */
const IMAGE_ROOM = LIMITS.fileBytes * 0.75;

/** Inlines images so that they can be pasted into another project. Those that do not fit become paths in this one. */
async function portable(assets: Assets, root: string): Promise<Assets> {
  const carried = new Map(Object.entries(assets));
  let room = IMAGE_ROOM;
  for (const [id, asset] of carried) {
    const { image } = asset;
    if (image === undefined || !isImageAddress(image)) continue;
    room -= inlinedLengthOfImage(image);
    const file = room < 0 && (await fileOfMedia(image, root));
    const copy = file ? `res://${relativeWithSlashes(root, file)}` : await inlineImage(image);
    carried.set(id, { ...asset, image: copy });
  }
  return Object.fromEntries(carried);
}

export const clipboardRequests: Pick<Api, keyof ClipboardRequests> = {
  writeClipping: async (root, clipping) =>
    canonicalText(SCENE, { ...clipping, assets: clipping.assets && (await portable(clipping.assets, root)) }),
  readClipping: async (pasted) => {
    if (Buffer.byteLength(pasted) > LIMITS.fileBytes)
      throw refused('The clipboard holds more than a level can.');
    const { value } = readText(SCENE, pasted, 'Clipboard');
    return { scene: value, assets: (await new Resources(null).assetsOf(value)).assets };
  },
};
