import { heading } from '../../../src-shared/math/angle.ts';
import { sizeOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import { seededRandom } from '../../../src-shared/math/random.ts';
import { clamp, lerp } from '../../../src-shared/math/scalar.ts';
import { add, length, withLength, type Vec } from '../../../src-shared/math/vec.ts';
import { atPose, isolated, paint, type Canvas } from '../pen.ts';
import { THEME } from '../theme.ts';

const { wind: WIND } = THEME.contraptions;

/** Units a second². A wind this strong has the longest, fastest and most streaks. */
const GALE = 3000;

/** For the gentlest wind and for a gale: units between streaks, their length, and their units a second. */
const SPACING = [120, 80] as const;
const LENGTH = [26, 100] as const;
const SPEED = [50, 520] as const;

/** A larger zone spreads this many more thinly. */
const MOST_STREAKS = 70;

/** Seconds from a streak's appearance to its end. */
const LIFE = 0.9;

export interface Streak {
  position: Vec;
  length: number;
  opacity: number;
}

/** One streak for each cell of a grid. With no time, they stand still in the middles of their lives. */
export function streaksOf(bounds: Bounds, force: Vec, seconds: number | null): Streak[] {
  const strength = Math.sqrt(Math.min(1, length(force) / GALE));
  const [width, height] = sizeOf(bounds);
  const spacing = Math.max(lerp(...SPACING, strength), Math.sqrt((width * height) / MOST_STREAKS));
  const [columns, rows] = [width, height].map((side) =>
    clamp(Math.round(side / spacing), 1, MOST_STREAKS),
  ) as Vec;
  return Array.from({ length: columns * rows }, (_, cell): Streak => {
    const lives = seconds === null ? 0.5 : seconds / LIFE + seededRandom(cell + 1)();
    const random = seededRandom(cell * 7919 + Math.floor(lives) * 104_729);
    const done = lives % 1;
    const middle: Vec = [
      bounds.min[0] + (((cell % columns) + lerp(0.2, 0.8, random())) * width) / columns,
      bounds.min[1] + ((Math.floor(cell / columns) + lerp(0.2, 0.8, random())) * height) / rows,
    ];
    return {
      position: add(middle, withLength(force, (done - 0.5) * LIFE * lerp(...SPEED, strength))),
      length: lerp(...LENGTH, strength) * lerp(0.75, 1, random()),
      opacity: Math.min(1, 1.5 * Math.sin(done * Math.PI)),
    };
  });
}

/** Each streak has an arrowhead, so that a still picture shows the direction too. */
export function drawStreaks(canvas: Canvas, bounds: Bounds, force: Vec, seconds: number | null): void {
  const rotation = heading(force);
  isolated(canvas, () => {
    canvas.beginPath();
    canvas.rect(...bounds.min, ...sizeOf(bounds));
    canvas.clip();
    for (const { position, length: long, opacity } of streaksOf(bounds, force, seconds))
      atPose(canvas, { position, rotation }, () => {
        const tip = long / 2;
        canvas.beginPath();
        canvas.moveTo(-tip, 0);
        canvas.bezierCurveTo(-tip / 2, -long / 9, 0, 0, tip, 0);
        canvas.moveTo(tip - 8, -6);
        canvas.lineTo(tip, 0);
        canvas.lineTo(tip - 8, 6);
        canvas.globalAlpha *= opacity * 0.9;
        paint(canvas, undefined, `${WIND.edge}c0`, 6);
        paint(canvas, undefined, WIND.streak, 3);
      });
  });
}

export function drawWind(canvas: Canvas, bounds: Bounds, force: Vec, seconds: number | null): void {
  canvas.beginPath();
  canvas.roundRect(...bounds.min, ...sizeOf(bounds), 14);
  paint(canvas, WIND.tint, `${WIND.edge}1f`);
  drawStreaks(canvas, bounds, force, seconds);
}
