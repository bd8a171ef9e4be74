import { useEffect, useRef, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { sizeOf } from '../../../src-shared/math/bounds.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { Aim } from '../../../src-shared/sim/slingshot/ballistics.ts';
import { drawBackdrop } from '../../drawing/backdrop.ts';
import { onImageLoaded } from '../../drawing/images.ts';
import { aimAfterKey, aimOfDrag, MIN_POWER } from '../../drawing/runs/aiming.ts';
import { drawArc, drawTrails } from '../../drawing/runs/draw-paths.ts';
import { drawRun } from '../../drawing/runs/draw-run.ts';
import { secondsOfFrame } from '../../drawing/runs/frame-time.ts';
import { PlaySession } from '../../drawing/runs/session.ts';
import { disposeAll, type Dispose } from '../../ui/dispose.ts';
import { paintThrough, useElementSize, type Lens } from '../../ui/surface.ts';
import { calmFeelContext } from '../feel/index.ts';
import type { Range, Trial } from './range.ts';

/** Pixels of drag for a full draw. */
const FULL_DRAW = 110;

/** That of a new level, so that a backdrop's image looks as it does there. */
const BACKDROP_SIZE: Vec = [2400, 1080];

const ARC = { dots: 24, secondsApart: 0.03 };

/** Seconds for which the end of a shot stays in view before the next. */
const REST_SECONDS = 1;

/** Fits the range's view, with the ground at the bottom and any room to spare as sky. */
function lensFor({ view }: Range, size: Vec): Lens {
  const [width, height] = sizeOf(view);
  const zoom = Math.min(size[0] / width, size[1] / height);
  return {
    size,
    zoom,
    origin: [(size[0] - width * zoom) / 2 - view.min[0] * zoom, size[1] - view.max[1] * zoom],
  };
}

function paint(element: HTMLCanvasElement, lens: Lens, session: PlaySession, aim: Aim | null): void {
  paintThrough(element, lens, (canvas, seen) => {
    drawBackdrop(canvas, seen, BACKDROP_SIZE);
    drawTrails(canvas, session.trails, 0.6, 1 / lens.zoom);
    drawRun(canvas, session, aim);
    if (aim) drawArc(canvas, session.run, aim, ARC, 1 / lens.zoom);
  });
}

function showAim(element: HTMLCanvasElement, lens: Lens, range: Range, aim: Aim): Dispose {
  const session = new PlaySession(range.level, [], calmFeelContext);
  paint(element, lens, session, aim);
  return disposeAll(
    () => session.run.free(),
    onImageLoaded(() => paint(element, lens, session, aim)),
  );
}

function showShots(element: HTMLCanvasElement, lens: Lens, range: Range, { shot, ticks }: Trial): Dispose {
  const start = (): PlaySession => new PlaySession(range.level, [shot], calmFeelContext);
  let [session, rested] = [start(), 0];
  let last: number | null = null;
  let request = requestAnimationFrame(function frame(now) {
    const seconds = secondsOfFrame(last, now);
    last = now;
    if (session.run.tick < ticks) session.advance(seconds);
    else if ((rested += seconds) < REST_SECONDS) session.presentation.advance(seconds);
    else {
      session.run.free();
      [session, rested] = [start(), 0];
    }
    paint(element, lens, session, null);
    request = requestAnimationFrame(frame);
  });
  return () => {
    cancelAnimationFrame(request);
    session.run.free();
  };
}

interface Props {
  range: Range;
  trial: Trial;
  /** Otherwise it shows the shot being aimed. */
  isFiring: boolean;
  onAim: (aim: Aim) => void;
}

/** Replays the trial over and over. A drag or the arrow keys aim another shot. */
export function RangeView({ range, trial, isFiring, onAim }: Props): ReactElement {
  const [element, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const size = useElementSize(element);
  const press = useRef<Vec | null>(null);
  const [drawn, setDrawn] = useState<Aim | null>(null);

  useEffect(() => {
    const lens = lensFor(range, size);
    return isFiring && !drawn
      ? showShots(canvas.current!, lens, range, trial)
      : showAim(canvas.current!, lens, range, drawn ?? trial.shot);
  }, [canvas, range, trial, isFiring, drawn, size]);

  const pickUp = ({ button, clientX, clientY, currentTarget, pointerId }: PointerEvent): void => {
    if (button !== 0) return;
    currentTarget.setPointerCapture(pointerId);
    press.current = [clientX, clientY];
  };
  const letGo = (): void => {
    if (drawn && drawn.power >= MIN_POWER) onAim(drawn);
    press.current = null;
    setDrawn(null);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const aim = aimAfterKey(trial.shot, event.key, event.shiftKey);
    if (!aim) return;
    event.preventDefault();
    onAim(aim);
  };
  return (
    <div ref={element} className="range-view">
      <canvas
        ref={canvas}
        role="application"
        aria-label="Test range. Drag, or press the arrow keys, to aim."
        tabIndex={0}
        onPointerDown={pickUp}
        onPointerMove={({ clientX, clientY }) =>
          press.current && setDrawn(aimOfDrag(press.current, [clientX, clientY], FULL_DRAW))
        }
        onLostPointerCapture={letGo}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}
