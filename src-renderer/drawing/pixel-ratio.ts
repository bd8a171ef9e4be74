/** Calls back when the window moves to a display of another pixel ratio, or the page is zoomed. Returns a function that stops. */
export function onPixelRatioChanged(listener: () => void): () => void {
  const listening = new AbortController();
  // A query tells only of leaving its own ratio, so each change needs a new one.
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
