import { disposeAll, listen, type Dispose } from '../../ui/dispose.ts';

let lastPress = -Infinity;

export function noticePresses(): Dispose {
  const types = ['keydown', 'pointerdown', 'wheel'] as const;
  return disposeAll(
    ...types.map((type) =>
      listen(type, () => (lastPress = performance.now()), { capture: true, passive: true }),
    ),
  );
}

/** Resolves once there has been no key, button or wheel input for `milliseconds`, or after the signal has aborted. */
export async function waitForIdle(milliseconds: number, signal: AbortSignal): Promise<void> {
  const left = lastPress + milliseconds - performance.now();
  if (left <= 0 || signal.aborted) return;
  await new Promise((resolve) => setTimeout(resolve, left));
  return waitForIdle(milliseconds, signal);
}
