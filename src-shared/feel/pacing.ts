import { TICKS_PER_SECOND } from '../sim/constants.ts';

/** After a stall the run slows down, where catching up would only make the next frame later still. */
const MAX_TICKS_PER_FRAME = 6;

/** Turns frames of any length into whole ticks. It decides how many run, never what one does. */
export class Pacer {
  private owed = 0;

  ticksFor(frameSeconds: number): number {
    this.owed += Math.max(0, frameSeconds) * TICKS_PER_SECOND;
    const ticks = Math.floor(this.owed);
    this.owed -= ticks;
    return Math.min(ticks, MAX_TICKS_PER_FRAME);
  }

  /** How far the frame lies between the last tick and the next, from 0 to 1. */
  get blend(): number {
    return this.owed;
  }
}
