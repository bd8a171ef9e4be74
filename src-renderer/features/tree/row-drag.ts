import { clamp } from '../../../src-shared/math/scalar.ts';
import { withMembers } from '../../../src-shared/model/groups.ts';
import { directionOf } from '../../editor/commands/undo-commands.ts';
import { currentSelection } from '../../editor/documents/workspace.ts';
import { currentFamily } from '../../editor/selection/selection.ts';
import { useEditor } from '../../editor/tools/tool-state.ts';
import { moveSelectionTo } from './tree-input.ts';
import type { Place } from './tree-moves.ts';
import type { TreeRow } from './tree-rows.ts';

/** Pixels. A press that moves less is a click. */
const DRAG_THRESHOLD = 4;

/** Of the distance that the pointer is into the list's edge, for each frame. */
const SCROLL_RATE = 0.4;

/** `y` is in rows from the top of the list. */
function placeAt(rows: TreeRow[], y: number): Place {
  const row = rows[Math.max(0, Math.floor(y))];
  if (!row) return { side: 'below', id: rows.findLast(({ depth }) => depth === 0)!.id };
  const within = y < 0 ? 0 : y % 1;
  const { id, expanded } = row;
  if (expanded === undefined) return { side: within < 0.5 ? 'above' : 'below', id };
  // Below an open group's own row is its first member's place.
  return { side: within < 0.25 ? 'above' : within > 0.75 && !expanded ? 'below' : 'inside', id };
}

interface RowDrag {
  list: HTMLElement;
  rows: TreeRow[];
  /** Pixels. */
  rowHeight: number;
  show: (place: Place | null) => void;
  /** The press was let go without a drag. */
  onClick: () => void;
}

/** Follows a press on a selected row. It scrolls near the edges; Escape, undo, or letting go beside the list, cancels. */
export function followRowDrag(press: PointerEvent, { list, rows, rowHeight, show, onClick }: RowDrag): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let pointer = press;
  let moving: Set<string> | null = null;
  let shown: Place | null = null;

  const place = (): Place | null => {
    const { top, bottom, left, right } = list.getBoundingClientRect();
    if (pointer.clientX < left || pointer.clientX > right) return null;
    const under = placeAt(rows, (clamp(pointer.clientY, top, bottom) - top + list.scrollTop) / rowHeight);
    return moving!.has(under.id) ? null : under;
  };
  const everyFrame = (): void => {
    if (listening.signal.aborted) return;
    const { top, bottom } = list.getBoundingClientRect();
    const { clientY } = pointer;
    list.scrollTop += (clientY - clamp(clientY, top + rowHeight / 2, bottom - rowHeight / 2)) * SCROLL_RATE;
    const now = place();
    if (now?.id !== shown?.id || now?.side !== shown?.side) show((shown = now));
    requestAnimationFrame(everyFrame);
  };
  const stop = (): void => {
    listening.abort();
    show(null);
    if (moving) useEditor.setState({ gesturing: false });
  };

  const onMove = (event: PointerEvent): void => {
    pointer = event;
    if (moving || Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < DRAG_THRESHOLD)
      return;
    moving = withMembers(currentFamily(), currentSelection());
    useEditor.setState({ gesturing: true });
    list.setPointerCapture(event.pointerId);
    everyFrame();
  };
  const onUp = (): void => {
    const target = moving && place();
    stop();
    if (target) moveSelectionTo(target);
    else if (!moving) onClick();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (!moving) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Escape' || directionOf(event) === 'undo') stop();
  };
  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', onUp, options);
  addEventListener('pointercancel', stop, options);
  addEventListener('keydown', onKey, options);
}
