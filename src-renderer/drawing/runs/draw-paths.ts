import { add, mix, type Vec } from '../../../src-shared/math/vec.ts';
import { TICKS_PER_SECOND } from '../../../src-shared/sim/constants.ts';
import type { Run } from '../../../src-shared/sim/run.ts';
import { launchVelocity, pointInFlight, type Aim } from '../../../src-shared/sim/slingshot/ballistics.ts';
import { flightThrough } from '../../../src-shared/sim/zones/flight.ts';
import { drawBubble } from '../bubble.ts';
import { dot, type Canvas } from '../pen.ts';
import { THEME } from '../theme.ts';
import { canvasWords } from '../words.ts';
import { MIN_POWER } from './aiming.ts';
import type { PlaySession } from './session.ts';
import type { Trail } from './trails.ts';

/** Draws the latest trail most opaque. `pixel` is the size of one screen pixel in units. */
export function drawTrails(canvas: Canvas, trails: Trail[], strength: number, pixel: number): void {
  trails.forEach((trail, index) => {
    canvas.globalAlpha = strength * (index === trails.length - 1 ? 1 : 0.55);
    for (const point of trail)
      dot(canvas, point, Math.max(4, 2.2 * pixel), '#ffffff', `${THEME.stage.ink}b0`, pixel);
  });
  canvas.globalAlpha = 1;
}

export interface Arc {
  dots: number;
  secondsApart: number;
}

/** The start of the flight that this aim would give the loaded bird, through the zones as they are now. */
export function arcPoints(run: Run, aim: Aim, { dots, secondsApart }: Arc): Vec[] {
  const { sling, gravity, zones } = run.blueprint;
  const [bird] = run.birdsLeft;
  if (!sling || !bird || aim.power < MIN_POWER) return [];
  const times = Array.from({ length: dots }, (_, step) => (step + 1) * secondsApart);
  if (zones.length === 0) return times.map((seconds) => pointInFlight(sling, gravity, aim, seconds));
  const advance = flightThrough(run.zones(), gravity, bird);
  const flight = [{ position: sling.position, velocity: launchVelocity(sling, aim) }];
  return times.map((seconds) => {
    const ticks = seconds * TICKS_PER_SECOND;
    const tick = Math.floor(ticks);
    while (flight.length <= tick + 1) flight.push(advance(flight.at(-1)!));
    return mix(flight[tick]!.position, flight[tick + 1]!.position, ticks - tick);
  });
}

/** Draws `arcPoints`, fading out. */
export function drawArc(canvas: Canvas, run: Run, aim: Aim, arc: Arc, pixel: number): void {
  arcPoints(run, aim, arc).forEach((point, index) => {
    canvas.globalAlpha = Math.min(1, 2 * (1 - (index + 1) / (arc.dots + 1)));
    dot(canvas, point, 2.8 * pixel, THEME.stage.ink, '#ffffff', pixel);
  });
  canvas.globalAlpha = 1;
}

/** Units above the slingshot's pouch. */
const COUNTDOWN_HEIGHT = 44;

/** Counts down to a replay's next shot, so that whoever watches can tell that its moment was chosen. */
export function drawCountdown(canvas: Canvas, { replayWait, run }: PlaySession, pixel: number): void {
  const { sling } = run.blueprint;
  if (!sling || replayWait === 0) return;
  const { say, number } = canvasWords();
  const text = say('solution.wait', { seconds: number(Math.ceil(replayWait * 10) / 10, 1) });
  drawBubble(canvas, text, add(sling.position, [0, -COUNTDOWN_HEIGHT]), pixel);
}
