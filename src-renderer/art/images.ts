const images = new Map<string, HTMLImageElement>();
const listeners = new Set<() => void>();

/** Null until it has loaded, and for good if it is broken: the drawn art shows in its place. */
export function imageAt(url: string): HTMLImageElement | null {
  let image = images.get(url);
  if (!image) {
    image = new Image();
    image.addEventListener('load', () => listeners.forEach((listener) => listener()));
    image.src = url;
    images.set(url, image);
  }
  return image.complete && image.naturalWidth > 0 ? image : null;
}

export function onImageLoaded(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
