let lastPress = -Infinity;

export function noticePresses(): void {
  for (const type of ['keydown', 'pointerdown', 'wheel'])
    addEventListener(type, () => (lastPress = performance.now()), { capture: true, passive: true });
}

/** Resolves once no key, button or wheel has been touched for so long, or after the signal has fired. */
export async function handsOffFor(milliseconds: number, signal: AbortSignal): Promise<void> {
  const left = lastPress + milliseconds - performance.now();
  if (left <= 0 || signal.aborted) return;
  await new Promise((resolve) => setTimeout(resolve, left));
  return handsOffFor(milliseconds, signal);
}
