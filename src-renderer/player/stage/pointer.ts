import { clamp } from '../../../src-shared/math/scalar.ts';
import { distance, mix, subtract, type Vec } from '../../../src-shared/math/vec.ts';
import { aimOfDrag } from '../../drawing/runs/aiming.ts';
import type { Match } from './match.ts';
import { listenToWheel } from './wheel.ts';

/** Pixels that the pointer travels for a full draw: a share of the screen's shorter side, within limits. */
const FULL_DRAW = { share: 0.24, least: 90, most: 150 };

/** Pixels that a press may wander and still be a click. It is less than the weakest draw that fires. */
const CLICK_SLOP = 8;

/** What a pointer event says, with `at` in pixels on the stage. */
export interface Touch {
  id: number;
  at: Vec;
  /** False for the mouse's other buttons. */
  main: boolean;
  shift?: boolean;
  alt?: boolean;
}

/**
 * Tells a shot, a tap, an order and looking around apart. A drag from anywhere draws the sling, because on a phone the
 * sling is smaller than a finger and close to the edge.
 */
export class Gestures {
  /** Where each pointer that is down is now. */
  private readonly held = new Map<number, Vec>();
  /** Where the press began, for as long as it may be a click. */
  private click: Vec | null = null;
  private doing: 'aiming' | 'looking' | 'tapping' = 'looking';

  constructor(private readonly match: Match) {}

  press({ id, at, main }: Touch): void {
    const { match, held } = this;
    held.set(id, at);
    this.click = null;
    this.doing = 'looking';
    // From the second finger until the last is lifted, nothing is fired or ordered.
    if (held.size > 1) return match.cancel();
    if (!main) return;
    if (match.session.tappable) {
      this.doing = 'tapping';
      return match.session.tap();
    }
    this.click = at;
    if (!match.ready) return;
    this.doing = 'aiming';
    match.drag = [at, at];
    match.hold({ angle: 0, power: 0 });
  }

  move({ id, at }: Touch): void {
    const { match, held } = this;
    const from = held.get(id);
    if (!from) return held.size === 0 ? match.orders.hover(match.pointAt(at), match.pixel) : undefined;
    if (this.click && distance(this.click, at) > CLICK_SLOP) this.click = null;
    if (this.doing === 'aiming') this.aim(at);
    else if (this.doing === 'looking' && !this.click) this.look(id, from, at);
    held.set(id, at);
  }

  lift(touch: Touch): void {
    const { match, click } = this;
    if (!this.held.delete(touch.id)) return;
    // With no drag, the draw has been put back, and the rest of the press means nothing.
    if (this.doing === 'aiming' && !match.drag) return;
    if (this.doing === 'aiming') match.release();
    if (click)
      match.orders.click(
        match.pointAt(click),
        match.pixel,
        touch.alt ? 'jump' : touch.shift ? 'run_to' : undefined,
      );
  }

  /** For a pointer that the browser has taken away. */
  drop({ id }: Touch): void {
    if (this.held.delete(id) && this.doing === 'aiming') this.match.cancel();
  }

  private aim(at: Vec): void {
    const { match } = this;
    if (!match.drag) return;
    const fullDraw = clamp(Math.min(...match.screen) * FULL_DRAW.share, FULL_DRAW.least, FULL_DRAW.most);
    match.drag = [match.drag[0], at];
    match.hold(aimOfDrag(...match.drag, fullDraw));
  }

  /** What is under each of two fingers stays under it. */
  private look(id: number, from: Vec, to: Vec): void {
    const other = [...this.held].find(([pointer]) => pointer !== id)?.[1];
    if (!other) return this.match.look({ shift: subtract(to, from) });
    const [before, after] = [mix(from, other, 0.5), mix(to, other, 0.5)];
    const zoom = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
    this.match.look({ at: before, shift: subtract(after, before), zoom });
  }
}

export function listenToPointer(element: HTMLElement, match: Match, signal: AbortSignal): void {
  const gestures = new Gestures(match);
  const touchOf = ({ pointerId, offsetX, offsetY, button, shiftKey, altKey }: PointerEvent): Touch => ({
    id: pointerId,
    at: [offsetX, offsetY],
    main: button === 0,
    shift: shiftKey,
    alt: altKey,
  });
  const press = (event: PointerEvent): void => {
    // The middle button would start the browser's own scrolling.
    if (event.button === 1) event.preventDefault();
    element.setPointerCapture(event.pointerId);
    gestures.press(touchOf(event));
  };
  const putBack = (event: Event): void => {
    event.preventDefault();
    // A finger held still while aiming also triggers a context menu, which must not cancel the shot.
    if (!(event instanceof PointerEvent && event.pointerType === 'touch')) match.cancel();
  };

  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('pointermove', (event) => gestures.move(touchOf(event)), { signal });
  element.addEventListener('pointerup', (event) => gestures.lift(touchOf(event)), { signal });
  element.addEventListener('pointercancel', (event) => gestures.drop(touchOf(event)), { signal });
  element.addEventListener('lostpointercapture', (event) => gestures.drop(touchOf(event)), { signal });
  element.addEventListener('contextmenu', putBack, { signal });
  listenToWheel(element, match, signal);
}
