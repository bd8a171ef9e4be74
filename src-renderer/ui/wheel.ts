import { clamp } from '../../src-shared/math/scalar.ts';
import type { Vec } from '../../src-shared/math/vec.ts';

/** `zoom` is in notches of a wheel, positive inward. `pan` is how far the picture moves, in pixels. */
export type WheelMove = { zoom: number } | { pan: Vec };

/** `wheelDeltaY` is non-standard, but every browser has it. */
type Wheel = WheelEvent & { wheelDeltaY?: number };

/** One notch in `wheelDeltaY`. */
const NOTCH = 120;

/** Pixels. On macOS a wheel moves by multiples of this, and a trackpad by whole pixels. */
const MAC_WHEEL_STEP = 4.000244140625;

/** Pixels of a pinch that zoom as much as a notch. */
const PINCH_NOTCH = 25;

/** After a trackpad event, assume a trackpad for this many milliseconds, since a swipe's step may equal a notch. */
const SWIPE_MEMORY = 250;

/**
 * Guesses the device, which browsers do not report. Size alone is unreliable, since a flick starts with a large step.
 */
function isMouseWheel({ deltaMode, deltaX, deltaY, wheelDeltaY = 0 }: Wheel): boolean {
  if (deltaMode !== WheelEvent.DOM_DELTA_PIXEL) return true;
  if (deltaX !== 0 || deltaY === 0) return false;
  if (deltaY % MAC_WHEEL_STEP === 0) return true;
  const [pixels, turn] = [Math.abs(deltaY), Math.abs(wheelDeltaY)];
  // For a trackpad, macOS and Firefox report `wheelDeltaY` as three times the pixels.
  if (Math.abs(turn - 3 * pixels) < 1) return false;
  // Page zoom divides `wheelDeltaY`, which is then rounded down.
  const isWholeNotches = [1, devicePixelRatio].some(
    (scale) => turn > 0 && ((turn + 1) * scale) % NOTCH <= scale + 0.01,
  );
  // Elsewhere a trackpad's `wheelDeltaY` equals its pixels, as does a mouse wheel's on Linux.
  return isWholeNotches || (pixels >= 50 && Math.abs(turn - pixels) >= 1);
}

/** Returns a reader for one element's wheel events. A mouse wheel and a pinch zoom, and two fingers pan. */
export function wheelReader(): (event: WheelEvent) => WheelMove {
  let swipingUntil = 0;
  return (event) => {
    // Firefox reports a wheel in lines only if `deltaMode` is read before the deltas.
    const isWheel = isMouseWheel(event);
    const { deltaX, deltaY, ctrlKey, metaKey, timeStamp } = event;
    // A pinch arrives as a wheel with Ctrl held.
    if (ctrlKey || metaKey || (isWheel && timeStamp > swipingUntil))
      return { zoom: ctrlKey || !isWheel ? clamp(-deltaY / PINCH_NOTCH, -1, 1) : -Math.sign(deltaY) };
    swipingUntil = timeStamp + SWIPE_MEMORY;
    return { pan: [-deltaX, -deltaY] };
  };
}
