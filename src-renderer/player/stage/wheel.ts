import { clamp } from '../../../src-shared/math/scalar.ts';
import type { Match } from './match.ts';

/** A mouse's notch scrolls at least this many pixels, straight up or down. A trackpad's swipe starts with fewer. */
const LEAST_NOTCH = 40;

/** Wheel events that are fewer milliseconds apart than this are one gesture, from one device. */
const GESTURE_MS = 160;

const NOTCH_ZOOM = 1.2;

/** A trackpad's pinch arrives as the wheel with Ctrl. It zooms by this share for each pixel. */
const PINCH_ZOOM = 0.01;

/** A mouse's wheel and a trackpad's pinch zoom at the pointer, and a trackpad's swipe pans. */
export function listenToWheel(element: HTMLElement, match: Match, signal: AbortSignal): void {
  let last = { at: -Infinity, isMouse: false };
  const turn = (event: WheelEvent): void => {
    event.preventDefault();
    const { deltaX, deltaY, deltaMode, timeStamp, offsetX, offsetY, ctrlKey } = event;
    const isNotch = deltaMode !== event.DOM_DELTA_PIXEL || (deltaX === 0 && Math.abs(deltaY) >= LEAST_NOTCH);
    last = { at: timeStamp, isMouse: timeStamp - last.at < GESTURE_MS ? last.isMouse : isNotch };
    if (last.isMouse) match.look({ at: [offsetX, offsetY], zoom: NOTCH_ZOOM ** -Math.sign(deltaY) }, true);
    else if (!ctrlKey) match.look({ shift: [-deltaX, -deltaY] });
    else
      match.look({
        at: [offsetX, offsetY],
        zoom: Math.exp(-clamp(deltaY, -LEAST_NOTCH, LEAST_NOTCH) * PINCH_ZOOM),
      });
  };
  element.addEventListener('wheel', turn, { signal, passive: false });
}
