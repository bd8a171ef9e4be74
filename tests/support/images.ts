import { encode } from 'fast-png';
import { createHash } from 'node:crypto';

export type Silhouette = (x: number, y: number) => boolean;

/** A cup of 120 by 80, with walls 20 thick, in the middle of a transparent image of 160 by 120. */
export const CUP: Silhouette = (x, y) =>
  x > 20 && x < 140 && y > 20 && y < 100 && !(x > 40 && x < 120 && y < 80);

/** Row by row, judged at the middle of each pixel. */
export function alphaOf(width: number, height: number, covers: Silhouette): number[] {
  return Array.from({ length: width * height }, (_, pixel) =>
    covers((pixel % width) + 0.5, Math.floor(pixel / width) + 0.5) ? 255 : 0,
  );
}

export function pngOf(width: number, height: number, covers: Silhouette, colour = [220, 40, 160]): Buffer {
  const data = Uint8Array.from(alphaOf(width, height, covers).flatMap((alpha) => [...colour, alpha]));
  return Buffer.from(encode({ width, height, data }));
}

export const addressOf = (png: Uint8Array) => `/images/${createHash('sha256').update(png).digest('hex')}.png`;
