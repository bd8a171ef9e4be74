import { clamp } from '../../src-shared/math/scalar.ts';
import { distance, type Vec } from '../../src-shared/math/vec.ts';
import { sameData } from '../../src-shared/model/json.ts';
import { remPixels } from './rem.ts';

/** A press that moves fewer pixels than this is a click. */
const DRAG_THRESHOLD = 4;

/** In rem. The list scrolls while the pointer is this near its top or bottom, or beyond. */
const SCROLL_EDGE = 0.8125;

/** Each frame scrolls by this fraction of how far the pointer is past the start of the edge zone. */
const SCROLL_RATE = 0.4;

/** How a list handles dragging its rows. A `Place` is plain data that says where they would land. */
export interface RowDrag<Place> {
  /** The element that scrolls. */
  list: HTMLElement;
  /** `pointer` is in the window's pixels, and may be above or below the list. Null where nothing can be dropped. */
  placeAt: (pointer: Vec) => Place | null;
  onDrop: (place: Place) => void;
  /** Called if the press is released without a drag. */
  onClick?: () => void;
}

interface Watcher<Place> {
  onStart: () => void;
  onPlace: (place: Place | null) => void;
  /** Comes before any `onDrop`. */
  onEnd: () => void;
  /** A drag swallows every key. A key for which this returns true cancels the drag. */
  cancels: (key: KeyboardEvent) => boolean;
}

const pointOf = ({ clientX, clientY }: PointerEvent): Vec => [clientX, clientY];

/** Follows a press on a row. The list scrolls near its edges, and letting go beside it drops nothing. */
export function followRowDrag<Place>(
  press: PointerEvent,
  { list, placeAt, onDrop, onClick }: RowDrag<Place>,
  { onStart, onPlace, onEnd, cancels }: Watcher<Place>,
): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let pointer = pointOf(press);
  let dragging = false;
  let shown: Place | null = null;

  const place = (): Place | null => {
    const { left, right } = list.getBoundingClientRect();
    return pointer[0] < left || pointer[0] > right ? null : placeAt(pointer);
  };
  const everyFrame = (): void => {
    if (listening.signal.aborted) return;
    const { top, bottom } = list.getBoundingClientRect();
    const edge = SCROLL_EDGE * remPixels();
    list.scrollTop += (pointer[1] - clamp(pointer[1], top + edge, bottom - edge)) * SCROLL_RATE;
    const now = place();
    if (!sameData(now, shown)) onPlace((shown = now));
    requestAnimationFrame(everyFrame);
  };
  const stop = (): void => {
    listening.abort();
    if (dragging) onEnd();
  };

  const onMove = (event: PointerEvent): void => {
    pointer = pointOf(event);
    if (dragging || distance(pointer, pointOf(press)) < DRAG_THRESHOLD) return;
    dragging = true;
    onStart();
    // This also sends the click of the release to the list, so that the row's own button does not act on it.
    list.setPointerCapture(event.pointerId);
    everyFrame();
  };
  const onUp = (): void => {
    const target = dragging ? place() : null;
    stop();
    if (target !== null) onDrop(target);
    else if (!dragging) onClick?.();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (!dragging) return;
    event.preventDefault();
    event.stopPropagation();
    if (cancels(event)) stop();
  };
  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', onUp, options);
  addEventListener('pointercancel', stop, options);
  // A context menu would swallow the release. On macOS, Ctrl with the left button opens one.
  addEventListener('contextmenu', stop, options);
  addEventListener('keydown', onKey, options);
}
