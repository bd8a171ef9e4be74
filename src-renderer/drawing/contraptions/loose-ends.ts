import { direction, heading, wrapDegrees } from '../../../src-shared/math/angle.ts';
import { lerp, shareBetween } from '../../../src-shared/math/scalar.ts';
import { add, distance, length, subtract, times, type Vec } from '../../../src-shared/math/vec.ts';
import { isolated, type Canvas } from '../pen.ts';
import { drawFastening } from './draw-joint.ts';
import type { JointLook } from './joint-look.ts';
import { drawSpan } from './spans.ts';

/** Seconds after a break at which the loose ends start to fade, and at which they are gone. */
export const LOOSE_ENDS = { fadeFrom: 0.6, goneAt: 1.2 };

const SEGMENTS = 10;

/** Units. A shorter piece is not drawn. */
const SHORTEST = 6;

/** The share of its length that a piece shrinks to as it recoils. */
const RECOIL = { rope: 0.7, rod: 1, spring: 0.45 };

/** The piece that is left on one end of a broken rope, rod or spring. */
export interface LooseEnd {
  /** Where it is fastened now. */
  anchor: Vec;
  /** From its fastening to the break, at the moment of the break. */
  reach: Vec;
}

/** A piece `age` seconds after the break. It swings down, and a rope also ripples, most of all at its tip. */
export function looseEndPoints(
  { spec, gravity }: JointLook,
  { anchor, reach }: LooseEnd,
  age: number,
): Vec[] {
  const isRope = spec.kind === 'rope';
  const shrunk = RECOIL[spec.kind as keyof typeof RECOIL];
  const step = (length(reach) * lerp(shrunk, 1, Math.exp(-9 * age))) / SEGMENTS;
  const fall = length(gravity) > 0 ? wrapDegrees(heading(gravity) - heading(reach)) : 0;
  const points = [anchor];
  for (let segment = 1; segment <= SEGMENTS; segment++) {
    const share = isRope ? segment / SEGMENTS : 0;
    const time = Math.max(0, age - share * 0.12);
    const swing = fall * (1 - Math.exp(-3 * time) * Math.cos(5 * time));
    const ripple = 75 * share * Math.sin(share * 9 - age * 22) * Math.min(1, age * 14) * Math.exp(-3 * age);
    points.push(add(points.at(-1)!, times(direction(heading(reach) + swing + ripple), step)));
  }
  return points;
}

/** With `isStill`, the pieces only fade. */
export function drawLooseEnds(
  canvas: Canvas,
  look: JointLook,
  ends: LooseEnd[],
  age: number,
  isStill: boolean,
): void {
  const whole = ends.reduce((sum, { reach }) => sum + length(reach), 0);
  isolated(canvas, () => {
    canvas.globalAlpha *= 1 - shareBetween(age, isStill ? 0 : LOOSE_ENDS.fadeFrom, LOOSE_ENDS.goneAt);
    for (const end of ends) {
      const points = looseEndPoints(look, end, isStill ? 0 : age);
      if (distance(points[0]!, points.at(-1)!) < SHORTEST) continue;
      drawSpan(canvas, points, { ...look.spec, length: (look.spec.length * length(end.reach)) / whole });
      drawFastening(canvas, look, end.anchor);
    }
  });
}

/** The two pieces of a joint that had its ends at `then` when it broke at `point`. */
export function looseEndsOf(now: JointLook, then: { from: Vec; to: Vec }, point: Vec): [LooseEnd, LooseEnd] {
  return [
    { anchor: now.from, reach: subtract(point, then.from) },
    { anchor: now.to, reach: subtract(point, then.to) },
  ];
}
