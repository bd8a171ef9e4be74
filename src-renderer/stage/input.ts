import { panBy, screenToWorld, zoomBy } from '../state/camera.ts';
import {
  cancelGesture,
  doubleClick,
  pointerDown,
  pointerLeave,
  pointerMove,
  pointerUp,
} from '../tools/controller.ts';
import { pointerOn, type Pointer } from '../tools/tool.ts';

const [PRIMARY, MIDDLE] = [0, 1];

/** Milliseconds. A fast swipe has large steps like a wheel's, so once a trackpad is seen it is assumed for this long. */
const SWIPE_MEMORY = 250;

let stageElement: HTMLElement | null = null;

const pointerFrom = (element: HTMLElement, event: MouseEvent): Pointer =>
  pointerOn(element, event, screenToWorld);

/** For a drag that began elsewhere. Null unless it is over the stage. */
export function pointerOverStage(event: MouseEvent): Pointer | null {
  const over = stageElement?.contains(document.elementFromPoint(event.clientX, event.clientY));
  return stageElement && over ? pointerFrom(stageElement, event) : null;
}

export function focusStage(): void {
  stageElement?.focus({ preventScroll: true });
}

/** No browser says which it was. A wheel moves in notches, and never sideways. */
function looksLikeWheel(event: WheelEvent & { wheelDeltaY?: number }): boolean {
  if (event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL) return true;
  return event.deltaX === 0 && (Math.abs(event.deltaY) >= 50 || (event.wheelDeltaY ?? 1) % 120 === 0);
}

/** Turns the element's mouse, pen, touch and wheel events into tool input. Returns a function that stops. */
export function listenToStage(element: HTMLElement): () => void {
  const listening = new AbortController();
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => element.addEventListener(type, listener, { signal: listening.signal, passive: false });
  let swipingUntil = 0;
  stageElement = element;

  on('pointerdown', (event) => {
    if (event.button !== PRIMARY && event.button !== MIDDLE) return;
    event.preventDefault();
    // Or Ctrl+C would go on copying text that was selected in a panel.
    getSelection()?.removeAllRanges();
    // First, so that a field being typed in commits to the selection that it was showing.
    focusStage();
    element.setPointerCapture(event.pointerId);
    pointerDown(pointerFrom(element, event), event.button === MIDDLE);
  });
  on('pointermove', (event) => pointerMove(pointerFrom(element, event)));
  on('pointerup', (event) => {
    // On Linux the middle button pastes as it is released, and here it pans.
    if (event.button === MIDDLE) event.preventDefault();
    if (element.hasPointerCapture(event.pointerId)) pointerUp(pointerFrom(element, event));
  });
  on('pointercancel', cancelGesture);
  // The menu would take the release. On macOS, Ctrl with the left button opens it.
  on('contextmenu', cancelGesture);
  on('pointerleave', pointerLeave);
  on('dblclick', (event) => doubleClick(pointerFrom(element, event)));
  on('wheel', (event) => {
    event.preventDefault();
    // A pinch arrives as a wheel with Ctrl held.
    const zooms = event.ctrlKey || event.metaKey || (looksLikeWheel(event) && event.timeStamp > swipingUntil);
    if (zooms) {
      const notches = Math.max(-1, Math.min(1, event.deltaY / (event.ctrlKey ? 25 : 4)));
      zoomBy(1.2 ** -notches, pointerFrom(element, event).screen);
    } else {
      swipingUntil = event.timeStamp + SWIPE_MEMORY;
      panBy([-event.deltaX, -event.deltaY]);
    }
    pointerMove(pointerFrom(element, event));
  });

  return () => {
    stageElement = null;
    listening.abort();
  };
}
