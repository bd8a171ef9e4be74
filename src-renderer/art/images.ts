import type { PropAsset } from '../../src-shared/model/scene.ts';

/** An image lives for as long as an asset shows it, so that each version of a reloaded file is let go. */
const byAsset = new WeakMap<PropAsset, HTMLImageElement>();
const byUrl = new Map<string, WeakRef<HTMLImageElement>>();
const released = new FinalizationRegistry<string>((url) => {
  if (!byUrl.get(url)?.deref()) byUrl.delete(url);
});

const listeners = new Set<() => void>();

/** Tells whatever keeps a picture that an image has come or gone. */
export function announceImages(): void {
  for (const listener of listeners) listener();
}

export function ifLoaded(image: HTMLImageElement): HTMLImageElement | null {
  return image.complete && image.naturalWidth > 0 ? image : null;
}

/** One element for each data: URL. It may still be loading. */
export function imageFor(url: string): HTMLImageElement {
  const known = byUrl.get(url)?.deref();
  if (known) return known;
  const image = new Image();
  image.addEventListener('load', announceImages);
  image.src = url;
  byUrl.set(url, new WeakRef(image));
  released.register(image, url);
  return image;
}

/** Null until it has loaded, and for good if it is broken: the drawn art shows in its place. */
export function imageOf(asset: PropAsset): HTMLImageElement | null {
  if (asset.image === undefined) return null;
  const image = byAsset.get(asset) ?? imageFor(asset.image);
  byAsset.set(asset, image);
  return ifLoaded(image);
}

export function onImageLoaded(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
