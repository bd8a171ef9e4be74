/** Calls back when the window moves to a display with another pixel ratio, or the page is zoomed. */
export function onPixelRatioChanged(listener: () => void): () => void {
  const listening = new AbortController();
  // A media query fires only on leaving its own ratio, so each change needs a new query.
  const watch = (): void =>
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      'change',
      () => {
        watch();
        listener();
      },
      { once: true, signal: listening.signal },
    );
  watch();
  return () => listening.abort();
}
