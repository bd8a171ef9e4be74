import { useSyncExternalStore } from 'react';

const measure = (): number => parseFloat(getComputedStyle(document.documentElement).fontSize);

let pixels: number | undefined;

/** No event reports a change of text size, so this observes the size of an element that is one rem wide. */
function subscribe(listener: () => void): () => void {
  const ruler = document.body.appendChild(
    Object.assign(document.createElement('div'), { className: 'rem-ruler' }),
  );
  const observer = new ResizeObserver(() => {
    pixels = measure();
    listener();
  });
  observer.observe(ruler);
  return () => {
    observer.disconnect();
    ruler.remove();
  };
}

export const remPixels = (): number => (pixels ??= measure());

/** The pixels in one rem. */
export function useRem(): number {
  return useSyncExternalStore(subscribe, remPixels);
}
