import { THEME } from './theme.ts';

export interface Shade {
  fill: string;
  /** The colour for text on this shade. */
  ink: string;
}

/** Both ramps change steadily in lightness, so that they read without colour vision. */
export const { shots: SHOT_RAMP, loads: LOAD_RAMP } = THEME.heat;

/** The first shade is for zero. The others divide the range above zero evenly. */
export function shadeOf(ramp: Shade[], value: number, most: number): Shade {
  return ramp[value > 0 ? Math.ceil((Math.min(value, most) / most) * (ramp.length - 1)) : 0]!;
}
