import { useSyncExternalStore } from 'react';

/** No event tells of a new text size, but an element one rem wide is resized by it. */
const ruler = document.body.appendChild(
  Object.assign(document.createElement('div'), { className: 'rem-ruler' }),
);

const measure = (): number => parseFloat(getComputedStyle(document.documentElement).fontSize);

let pixels: number | undefined;

function subscribe(listener: () => void): () => void {
  const observer = new ResizeObserver(() => {
    pixels = measure();
    listener();
  });
  observer.observe(ruler);
  return () => observer.disconnect();
}

/** The pixels in one rem. */
export function useRem(): number {
  return useSyncExternalStore(subscribe, () => (pixels ??= measure()));
}
