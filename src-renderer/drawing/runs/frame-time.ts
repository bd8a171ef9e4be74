/** Seconds. A longer gap is a stall or a hidden window, and counts as this much. */
const LONGEST_FRAME = 0.1;

/** The seconds between two `requestAnimationFrame` times. The first frame has no `last`, and takes no time. */
export function secondsOfFrame(last: number | null, now: number): number {
  return Math.min(LONGEST_FRAME, (now - (last ?? now)) / 1000);
}
