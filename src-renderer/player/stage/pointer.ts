import { clamp } from '../../../src-shared/math/scalar.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { aimOfDrag } from '../../drawing/runs/aiming.ts';
import type { Match } from './match.ts';

/** Pixels that the pointer travels for a full draw: a share of the screen's shorter side, within limits. */
const FULL_DRAW = { share: 0.24, least: 90, most: 150 };

/**
 * A drag from anywhere draws the sling, because on a phone the sling is smaller than a finger and close to the edge.
 */
export function listenToPointer(element: HTMLElement, match: Match, signal: AbortSignal): void {
  let holder: number | null = null;
  const pointOf = ({ offsetX, offsetY }: PointerEvent): Vec => [offsetX, offsetY];

  const press = (event: PointerEvent): void => {
    if (event.button !== 0 || match.drag) return;
    if (!match.ready) return match.session.tap();
    holder = event.pointerId;
    element.setPointerCapture(holder);
    match.drag = [pointOf(event), pointOf(event)];
    match.hold({ angle: 0, power: 0 });
  };
  const move = (event: PointerEvent): void => {
    if (event.pointerId !== holder || !match.drag) return;
    const side = Math.min(element.clientWidth, element.clientHeight);
    match.drag = [match.drag[0], pointOf(event)];
    match.hold(aimOfDrag(...match.drag, clamp(side * FULL_DRAW.share, FULL_DRAW.least, FULL_DRAW.most)));
  };
  const lift = (event: PointerEvent): void => {
    if (event.pointerId !== holder || !match.drag) return;
    if (event.type === 'pointerup') match.release();
    else match.cancel();
  };
  const putBack = (event: Event): void => {
    event.preventDefault();
    // A finger held still while aiming also triggers a context menu, which must not cancel the shot.
    if (!(event instanceof PointerEvent && event.pointerType === 'touch')) match.cancel();
  };

  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', lift, { signal });
  element.addEventListener('pointercancel', lift, { signal });
  element.addEventListener('contextmenu', putBack, { signal });
}
