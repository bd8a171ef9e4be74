// A project stores only PNGs, so any other image is converted as it comes in, by the browser's own decoders.
import type { Vec } from '../../../src-shared/math/vec.ts';
import { messageOf } from '../../../src-shared/model/problem.ts';
import { base64Of, chooseFiles } from './picked-files.ts';
import { loadSvg } from './svg-image.ts';

const EXTENSIONS = ['.png', '.jpg', '.jpeg', '.jfif', '.webp', '.svg'];

/** The eight bytes that begin every PNG, in base64. */
const PNG_SIGNATURE = 'iVBORw0KGg';

/** The longest side, in pixels, of a converted image. Even pure noise at this size stays under the file size limit. */
export const MAX_CONVERTED_SIDE = 2560;

/** The default pixels along an SVG's longer side: four per unit for the largest prop that an image makes. */
const SVG_SIDE = 1024;

export interface Png {
  base64: string;
  /** The original's size in pixels, if it was converted. */
  originalSize?: Vec;
}

export function nameWithoutExtension({ name }: File): string {
  return name.replace(/\.(png|jpe?g|jfif|webp|svg|gif|avif|bmp)$/i, '');
}

export function isImageFile(file: File): boolean {
  return file.type.startsWith('image/') || nameWithoutExtension(file) !== file.name;
}

export function chooseImages(multiple: boolean): Promise<File[]> {
  return chooseFiles(EXTENSIONS.join(','), multiple);
}

async function encodePng(image: ImageBitmap | HTMLImageElement): Promise<string> {
  const zoom = Math.min(1, MAX_CONVERTED_SIDE / Math.max(image.width, image.height));
  const scaled = (side: number): number => Math.max(1, Math.round(side * zoom));
  const canvas = new OffscreenCanvas(scaled(image.width), scaled(image.height));
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return base64Of(await canvas.convertToBlob());
}

async function convert(file: File, svgSide: number): Promise<Png> {
  if (/^\s*</.test(await file.slice(0, 1024).text())) {
    const { image, size } = await loadSvg(await file.text(), svgSide);
    return { base64: await encodePng(image), originalSize: size };
  }
  // This also rotates a photo upright according to its EXIF data.
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error('is damaged, has too many pixels, or is not a PNG, JPEG, WebP or SVG image.');
  });
  try {
    return { base64: await encodePng(bitmap), originalSize: [bitmap.width, bitmap.height] };
  } finally {
    bitmap.close();
  }
}

/**
 * Detects the format from the bytes, since a download often has the wrong extension. A PNG is passed on unchanged for
 * main to check. Every error names the file.
 */
export async function readAsPng(file: File, svgSide = SVG_SIDE): Promise<Png> {
  const base64 = await base64Of(file).catch((error: unknown) => {
    throw new Error(`${file.name}: ${messageOf(error)}`);
  });
  if (base64 === '') throw new Error(`${file.name} is empty.`);
  if (base64.startsWith(PNG_SIGNATURE)) return { base64 };
  return convert(file, svgSide).catch((error: unknown) => {
    throw new Error(`${file.name} ${messageOf(error)}`);
  });
}
