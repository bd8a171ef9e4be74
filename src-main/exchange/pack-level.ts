import { imagesOf } from '../../src-shared/model/artwork.ts';
import { LIMITS } from '../../src-shared/model/limits.ts';
import type { Problem } from '../../src-shared/model/problem.ts';
import type { Level } from '../../src-shared/model/scene.ts';
import { SCENE } from '../documents/formats.ts';
import { canonicalText } from '../documents/write.ts';
import { refused } from '../failure.ts';
import { refuseOversize } from '../files/bytes.ts';
import { inlinedLengthOfImage, inlineImage } from '../project/image-store.ts';
import { byteLengthOfMedia } from '../project/media-store.ts';
import type { PackMedia } from './pack-media.ts';
import type { Content } from './target.ts';

function sizeText(bytes: number): string {
  return bytes < 1024 ** 2 ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / 1024 ** 2).toFixed(1)} MB`;
}

const sum = (sizes: number[]): number => sizes.reduce((total, size) => total + size, 0);

/** Serialises a level with its props embedded. `write` maps each image's address to the text to store. */
function textOf({ scene, assets }: Level, write: (address: string) => string): string {
  const carried = Object.entries(assets).map(
    ([id, asset]) =>
      [id, asset.image === undefined ? asset : { ...asset, image: write(asset.image) }] as const,
  );
  return canonicalText(SCENE, { ...scene, assets: Object.fromEntries(carried) });
}

const sizeWithoutImages = (level: Level): number => Buffer.byteLength(textOf(level, () => ''));

/** An image that two props use is inlined twice. */
function sizeOfInlinedImages({ assets }: Level): number {
  return sum(
    Object.values(assets).map(({ image }) => (image === undefined ? 0 : inlinedLengthOfImage(image))),
  );
}

function withinLimit(text: string, { scene }: Level): string {
  refuseOversize(Buffer.byteLength(text), `“${scene.name}” with its props`);
  return text;
}

/** A level whose images are references to files in the pack. */
export function sharedLevel(level: Level, media: PackMedia): Content {
  return withinLimit(
    textOf(level, (address) => `res://${media.add(address)}`),
    level,
  );
}

/** A level that holds its images as data: URLs. */
export function inlinedLevel(level: Level): Content {
  const addresses = imagesOf(level.assets);
  if (addresses.length === 0)
    return withinLimit(
      textOf(level, () => ''),
      level,
    );
  const size = sizeWithoutImages(level) + sizeOfInlinedImages(level);
  if (size > LIMITS.fileBytes) {
    throw refused(
      `“${level.scene.name}” with its images is too large to open again: ${sizeText(size)}, and the limit is ${sizeText(LIMITS.fileBytes)}. Export with shared images (--images shared), which keeps them out of the levels.`,
    );
  }
  return async function* () {
    const urls = new Map<string, string>();
    for (const address of addresses) urls.set(address, await inlineImage(address));
    yield textOf(level, (address) => urls.get(address)!);
  };
}

/** A warning where inlining makes the levels and their images at least twice as large as sharing would. */
export function inliningAdvice(levels: Level[]): Problem[] {
  const addresses = [...new Set(levels.flatMap(({ assets }) => imagesOf(assets)))];
  if (addresses.length === 0) return [];
  const plain = sum(levels.map(sizeWithoutImages));
  const inline = plain + sum(levels.map(sizeOfInlinedImages));
  const shared = plain + sum(addresses.map(byteLengthOfMedia));
  if (inline < shared * 2) return [];
  const message = `Each level holds its own copy of its images, which makes ${sizeText(inline)}. With --images shared, each image is written once, and that is ${sizeText(shared)}.`;
  return [{ message }];
}
