import { isImageAddress, PNG_URL } from '../../src-shared/model/artwork.ts';
import { MEDIA_TYPES } from '../../src-shared/model/media.ts';
import { blobFromBase64, fetchMedia } from './media.ts';

/** Pixels along the longer side of the smallest decoded copy. Each further size is twice the one before. */
const SMALLEST_SIDE = 256;

/** When files and decoded pixels exceed this many bytes, images not drawn for `IDLE_MS` are evicted. */
const BUDGET = 768 * 1024 * 1024;
const IDLE_MS = 10_000;

/** Decoding needs an image's full size for a moment, so only this many load at once. */
const MAX_LOADS = 3;

/** Milliseconds before an image that could not be loaded is asked for again. */
const RETRY_MS = 5000;

/** One decoded size of an image. At its full size, a PNG of 4,096 pixels a side would take 64 MB. */
interface Copy {
  bitmap: ImageBitmap;
  drawnAt: number;
}

interface CachedImage {
  png?: Blob;
  /** Its longer side in pixels, once that is known. */
  fullSide: number;
  /** By their longer side. */
  copies: Map<number, Copy>;
  /** Queued, or being fetched or decoded. */
  loading: boolean;
  failedAt: number;
}

/** `loaded`: a requested image has loaded or failed. `artwork`: the project's artwork has changed. */
export type ImageNews = 'loaded' | 'artwork';

const cache = new Map<string, CachedImage>();
const listeners = new Set<(news: ImageNews) => void>();

/** The largest size requested for each queued image. The largest loads first, so the stage comes before thumbnails. */
const queued = new Map<string, number>();
let loadsRunning = 0;

/** Counts the times that an image was asked for before it was ready. */
let misses = 0;

export function pngFromBase64(base64: string): Blob {
  return blobFromBase64(base64, MEDIA_TYPES.png);
}

async function pngOf(image: string): Promise<Blob> {
  if (image.startsWith(PNG_URL)) return pngFromBase64(image.slice(PNG_URL.length));
  // A scene that main has not resolved, such as a pasted one, may still name a file.
  if (!isImageAddress(image)) throw new Error(`The image ${image} has not been found.`);
  return cache.get(image)?.png ?? fetchMedia(image);
}

/** An address or a data: URL at its full size. The caller closes it. */
export async function decodeImage(image: string): Promise<ImageBitmap> {
  return createImageBitmap(await pngOf(image));
}

async function shrunk(full: ImageBitmap, side: number): Promise<ImageBitmap> {
  const zoom = side / Math.max(full.width, full.height);
  if (zoom >= 1) return full;
  return createImageBitmap(full, {
    resizeWidth: Math.max(1, Math.round(full.width * zoom)),
    resizeHeight: Math.max(1, Math.round(full.height * zoom)),
    resizeQuality: 'medium',
  }).finally(() => full.close());
}

function trimCache(): void {
  const all = [...cache].flatMap(([image, cached]) =>
    [...cached.copies].map(([side, { bitmap, drawnAt }]) => {
      const bytes = bitmap.width * bitmap.height * 4 + cached.png!.size / cached.copies.size;
      return { image, cached, side, drawnAt, bytes };
    }),
  );
  let total = all.reduce((sum, { bytes }) => sum + bytes, 0);
  for (const { image, cached, side, drawnAt, bytes } of all.sort((a, b) => a.drawnAt - b.drawnAt)) {
    if (total <= BUDGET || performance.now() - drawnAt < IDLE_MS) return;
    total -= bytes;
    cached.copies.get(side)!.bitmap.close();
    cached.copies.delete(side);
    if (cached.copies.size === 0 && !cached.loading) cache.delete(image);
  }
}

function sideFor({ fullSide }: CachedImage, pixels: number): number {
  return Math.min(fullSide, Math.max(SMALLEST_SIDE, 2 ** Math.ceil(Math.log2(pixels || 1))));
}

async function load(image: string, pixels: number): Promise<void> {
  const cached = cache.get(image)!;
  try {
    const png = cached.png ?? (await pngOf(image));
    const full = await createImageBitmap(png);
    Object.assign(cached, { png, fullSide: Math.max(full.width, full.height) });
    const bitmap = await shrunk(full, sideFor(cached, pixels));
    cached.copies.set(sideFor(cached, pixels), { bitmap, drawnAt: performance.now() });
  } catch {
    // Main reports a broken image with the project's warnings, so only note the failure here.
    cached.failedAt = performance.now();
  }
  cached.loading = false;
  trimCache();
  announceImages('loaded');
}

function startLoads(): void {
  while (loadsRunning < MAX_LOADS && queued.size > 0) {
    const [image, pixels] = [...queued].reduce((first, next) => (next[1] > first[1] ? next : first));
    queued.delete(image);
    loadsRunning++;
    void load(image, pixels).finally(() => {
      loadsRunning--;
      startLoads();
    });
  }
}

/**
 * Returns a bitmap of an address or data: URL for drawing at `pixels` along its longer side, and starts loading it if
 * needed. Until it loads, this returns a smaller copy or null. It stays null for a broken image.
 */
export function imageFor(image: string, pixels: number): ImageBitmap | null {
  const cached = cache.get(image) ?? {
    fullSide: Infinity,
    copies: new Map<number, Copy>(),
    loading: false,
    failedAt: -Infinity,
  };
  cache.set(image, cached);
  const wanted = sideFor(cached, pixels);
  const sides = [...cached.copies.keys()].sort((a, b) => a - b);
  const enough = sides.find((side) => side >= wanted);
  if (enough === undefined) {
    misses++;
    const mayStart = !cached.loading && performance.now() - cached.failedAt > RETRY_MS;
    if (mayStart || queued.has(image)) queued.set(image, Math.max(pixels, queued.get(image) ?? 0));
    if (mayStart) {
      cached.loading = true;
      queueMicrotask(startLoads);
    }
  }
  const copy = cached.copies.get(enough ?? sides.at(-1) ?? 0);
  if (copy) copy.drawnAt = performance.now();
  return copy?.bitmap ?? null;
}

export function isLoadingImages(): boolean {
  return loadsRunning + queued.size > 0;
}

/** True once loading the image has failed. */
export function isBroken(image: string): boolean {
  return (cache.get(image)?.failedAt ?? -Infinity) > -Infinity;
}

/** Runs `draw`, and returns whether any image that it needed was not loaded yet. */
export function lacksImages(draw: () => void): boolean {
  const before = misses;
  draw();
  return misses > before;
}

/** Tells listeners that their cached drawings may be out of date. */
export function announceImages(news: ImageNews): void {
  for (const listener of listeners) listener(news);
}

export function onImageLoaded(listener: (news: ImageNews) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
