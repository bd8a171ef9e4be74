import { centreOf, sizeOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import { clamp } from '../../../src-shared/math/scalar.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';

/** The part of the world on screen. Easing these three, and not a centre and a zoom, keeps the ground still. */
export interface View {
  left: number;
  bottom: number;
  width: number;
}

/** The least share of the screen's height that is left to the buttons and the score. */
const HEADROOM = 0.1;

/** The share of the height that the level keeps on a screen so low that the HUD fills it. */
const LEAST_CLEAR = 0.15;

/** On an upright screen the level is lifted by this share of the height, clear of the thumb. */
const UPRIGHT_LIFT = 0.22;

export function boundsOfView({ left, bottom, width }: View, screen: Vec): Bounds {
  return { min: [left, bottom - (width * screen[1]) / screen[0]], max: [left + width, bottom] };
}

/** Pixels at the top and the bottom of the screen that the HUD covers. */
export interface Insets {
  top: number;
  bottom: number;
}

export const NO_INSETS: Insets = { top: 0, bottom: 0 };

/**
 * The closest view that holds `subject` clear of the HUD, as far as its limits of width allow. It stays inside the world
 * unless the subject does not.
 */
export function viewOf(
  subject: Bounds,
  screen: Vec,
  world: Vec,
  [narrowest, widest]: Vec,
  insets: Insets,
): View {
  const aspect = screen[0] / screen[1];
  const [subjectWidth, subjectHeight] = sizeOf(subject);
  const footroom = insets.bottom / screen[1];
  const clear = Math.max(LEAST_CLEAR, 1 - Math.max(HEADROOM, insets.top / screen[1]) - footroom);
  const width = clamp(Math.max(subjectWidth, (subjectHeight * aspect) / clear), narrowest, widest);
  const height = width / aspect;
  const spare = Math.max(0, height * clear - subjectHeight);
  const lift = aspect < 1 ? Math.min(spare / 2, height * UPRIGHT_LIFT) : 0;
  const span: Vec = [Math.min(0, subject.min[0]), Math.max(world[0], subject.max[0])];
  const floor = Math.max(world[1], subject.max[1]);
  return {
    left: leftWithin(centreOf(subject)[0] - width / 2, width, span),
    bottom: Math.min(floor + lift, subject.max[1] + spare / 2) + height * footroom,
    width,
  };
}

/** The nearest left edge that keeps a view between two x, or that centres it on them if it is too wide. */
export function leftWithin(left: number, width: number, [from, to]: Vec): number {
  return width > to - from ? (from + to - width) / 2 : clamp(left, from, to - width);
}
