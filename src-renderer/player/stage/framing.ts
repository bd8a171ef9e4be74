import { centreOf, sizeOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import { clamp } from '../../../src-shared/math/scalar.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';

/** The part of the world on screen. Easing these three, and not a centre and a zoom, keeps the ground still. */
export interface View {
  left: number;
  bottom: number;
  width: number;
}

/** The share of the screen's height that is left to the buttons and the score. */
const HEADROOM = 0.1;

/** On an upright screen the level is lifted by this share of the height, clear of the thumb. */
const UPRIGHT_LIFT = 0.22;

export function boundsOfView({ left, bottom, width }: View, screen: Vec): Bounds {
  return { min: [left, bottom - (width * screen[1]) / screen[0]], max: [left + width, bottom] };
}

/** The closest view that holds `subject`, as far as its limits of width allow, and inside the world if it can be. */
export function viewOf(subject: Bounds, screen: Vec, world: Vec, [narrowest, widest]: Vec): View {
  const aspect = screen[0] / screen[1];
  const [subjectWidth, subjectHeight] = sizeOf(subject);
  const width = clamp(Math.max(subjectWidth, (subjectHeight * aspect) / (1 - HEADROOM)), narrowest, widest);
  const height = width / aspect;
  const spare = Math.max(0, height * (1 - HEADROOM) - subjectHeight);
  const lift = aspect < 1 ? Math.min(spare / 2, height * UPRIGHT_LIFT) : 0;
  const overhang = width - world[0];
  return {
    left: overhang > 0 ? -overhang / 2 : clamp(centreOf(subject)[0] - width / 2, 0, -overhang),
    bottom: Math.min(world[1] + lift, subject.max[1] + spare / 2),
    width,
  };
}
