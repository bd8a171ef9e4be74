import { sizeOf } from '../../../src-shared/math/bounds.ts';
import { shareBetween } from '../../../src-shared/math/scalar.ts';
import { subtract, times, type Vec } from '../../../src-shared/math/vec.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import { playRumble } from '../../drawing/effects/rumble.ts';
import { onImageLoaded } from '../../drawing/images.ts';
import { secondsOfFrame } from '../../drawing/runs/frame-time.ts';
import { fitCanvas } from '../ui/fit-canvas.ts';
import type { Match, MatchStatus } from './match.ts';
import { paintMatch } from './paint.ts';

/** A sling within this fraction of the screen's height from the top would be covered by the tips. */
const HIGH_SLING = 0.5;

export interface Spectator {
  isPaused: () => boolean;
  onStatus: (status: MatchStatus) => void;
  onError: (error: unknown) => void;
}

/** Publishes the sling's position to CSS, so that page elements can point at it and avoid covering it. */
function markSling(element: HTMLElement, { session, view, camera }: Match, screen: Vec): void {
  const { sling } = session.run.blueprint;
  if (!sling) return;
  const [x, y] = times(subtract(sling.position, view.min), screen[0] / sizeOf(view)[0]);
  element.style.setProperty('--sling-x', `${Math.round(x)}px`);
  element.style.setProperty('--sling-y', `${Math.round(y)}px`);
  const { min, max } = camera.overview;
  element.toggleAttribute('data-sling-high', shareBetween(sling.position[1], min[1], max[1]) < HIGH_SLING);
}

/** Plays a match on a canvas, outside React, until the signal aborts. Unchanged frames are not redrawn. */
export function runFrames(
  element: HTMLCanvasElement,
  match: Match,
  spectator: Spectator,
  signal: AbortSignal,
): void {
  const canvas = element.getContext('2d', { alpha: false })!;
  let lastFrameAt: number | null = null;
  let drawn: { screen: Vec; inputs: unknown[] } | null = null;
  let status: MatchStatus | null = null;
  let images = 0;
  let livelyFrames = 0;

  const frame = (now: number): void => {
    const screen: Vec = [element.clientWidth, element.clientHeight];
    if (screen.includes(0)) return;
    const paused = spectator.isPaused();
    const seconds = paused ? 0 : secondsOfFrame(lastFrameAt, now);
    lastFrameAt = now;
    if (!sameData(screen, drawn?.screen)) match.camera.cut();
    if (!paused && match.lively) livelyFrames++;
    match.advance(seconds, screen);
    if (!paused) playRumble(match.session.presentation.frame.view.rumble);

    const inputs = [
      match.view,
      match.aim,
      match.drag,
      match.happenings,
      match.session.run.phase,
      livelyFrames,
      images,
    ];
    if (fitCanvas(element, screen) || !sameData({ screen, inputs }, drawn)) {
      paintMatch(canvas, match, screen);
      markSling(element.parentElement!, match, screen);
    }
    drawn = { screen, inputs };
    const latest = match.status;
    if (!sameData(latest, status)) spectator.onStatus((status = latest));
  };
  const loop = (now: number): void => {
    if (signal.aborted) return;
    try {
      frame(now);
      requestAnimationFrame(loop);
    } catch (error) {
      spectator.onError(error);
    }
  };

  signal.addEventListener(
    'abort',
    onImageLoaded(() => images++),
  );
  requestAnimationFrame(loop);
}
