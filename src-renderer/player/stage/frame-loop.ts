import type { Vec } from '../../../src-shared/math/vec.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import { playRumble } from '../../drawing/effects/rumble.ts';
import { onImageLoaded } from '../../drawing/images.ts';
import { secondsOfFrame } from '../../drawing/runs/frame-time.ts';
import { fitCanvas } from '../ui/fit-canvas.ts';
import { insetsOf, markLauncher } from './hud-layout.ts';
import type { Match, MatchStatus } from './match.ts';
import { paintMatch } from './paint.ts';

export interface Spectator {
  isPaused: () => boolean;
  onStatus: (status: MatchStatus) => void;
  onError: (error: unknown) => void;
}

/** Plays a match on a canvas, outside React, until the signal aborts. Unchanged frames are not redrawn. */
export function runFrames(
  element: HTMLCanvasElement,
  match: Match,
  spectator: Spectator,
  signal: AbortSignal,
): void {
  const canvas = element.getContext('2d', { alpha: false })!;
  const stage = element.parentElement!;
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
    const insets = insetsOf(stage);
    // The HUD is complete only after the first frame, and a level should not open with a move.
    if (!sameData([screen, insets], [drawn?.screen, match.camera.insets])) match.camera.cut();
    match.camera.insets = insets;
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
    if (fitCanvas(element, screen) || !sameData({ screen, inputs }, drawn)) paintMatch(canvas, match, screen);
    markLauncher(stage, match, screen);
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
