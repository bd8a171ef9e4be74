import { wheelReader } from '../../ui/wheel.ts';
import {
  cancelGesture,
  doubleClick,
  pointerDown,
  pointerLeave,
  pointerMove,
  pointerUp,
} from '../tools/controller.ts';
import { pointerOn, type Pointer } from '../tools/tool.ts';
import { panBy, screenToWorld, zoomBy } from './camera.ts';

const [PRIMARY, MIDDLE] = [0, 1];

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

/** Turns the element's mouse, pen, touch and wheel events into tool input. */
export function listenToStage(element: HTMLElement): () => void {
  const listening = new AbortController();
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => element.addEventListener(type, listener, { signal: listening.signal, passive: false });
  const readWheel = wheelReader();
  stageElement = element;

  on('pointerdown', (event) => {
    if (event.button !== PRIMARY && event.button !== MIDDLE) return;
    event.preventDefault();
    // Clear any text selection in a panel, or Ctrl+C would keep copying that.
    getSelection()?.removeAllRanges();
    // Focus first, so that a field being typed in commits before the selection changes.
    focusStage();
    element.setPointerCapture(event.pointerId);
    pointerDown(pointerFrom(element, event), event.button === MIDDLE);
  });
  on('pointermove', (event) => pointerMove(pointerFrom(element, event)));
  on('pointerup', (event) => {
    // The middle button pans here. Prevent Linux's paste on its release.
    if (event.button === MIDDLE) event.preventDefault();
    if (element.hasPointerCapture(event.pointerId)) pointerUp(pointerFrom(element, event));
  });
  on('pointercancel', cancelGesture);
  // A context menu would swallow the release. On macOS, Ctrl with the left button opens one.
  on('contextmenu', cancelGesture);
  on('pointerleave', pointerLeave);
  on('dblclick', (event) => doubleClick(pointerFrom(element, event)));
  on('wheel', (event) => {
    event.preventDefault();
    const move = readWheel(event);
    if ('zoom' in move) zoomBy(1.2 ** move.zoom, pointerFrom(element, event).screen);
    else panBy(move.pan);
    pointerMove(pointerFrom(element, event));
  });

  return () => {
    stageElement = null;
    listening.abort();
  };
}
