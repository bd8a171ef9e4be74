/** Every proof depends on this. */
export const TICKS_PER_SECOND = 60;

export const UNITS_PER_METRE = 100;

/** Units per second. At this speed a body covers 50 units per tick, inside the 60 that birds look ahead. */
export const MAX_SPEED = 3000;

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

export function toSeconds(ticks: number): number {
  return ticks / TICKS_PER_SECOND;
}
