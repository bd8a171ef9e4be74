import { TICKS_PER_SECOND } from '../sim/constants.ts';
import type { Feel } from './feel.ts';

/** After a stall the run slows down instead of catching up, which would only delay the next frame further. */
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

/** Paces a world that feel effects can slow down, speed up or pause. */
export class FeelPacer {
  private readonly wall = new Pacer();
  private owed = 0;

  constructor(private readonly feel: Feel) {}

  /** Calls `step` for each tick of the world that falls in the frame, until it returns false. */
  advance(frameSeconds: number, step: () => boolean): void {
    for (let ticks = this.wall.ticksFor(frameSeconds); ticks > 0; ticks--) {
      const rate = this.feel.tick();
      // At full speed, resynchronise the two clocks so that `blend` never exceeds 1.
      this.owed = rate === 1 ? 1 : this.owed + rate;
      while (this.owed >= 1) {
        this.owed--;
        const goesOn = step();
        if (!goesOn || this.feel.hitstopLeft > 0) this.owed = 0;
        if (!goesOn) return;
      }
    }
  }

  /** How far the frame lies between two ticks of the wall clock. */
  get wallBlend(): number {
    return this.wall.blend;
  }

  /** How far the frame lies between the world's last two ticks. A hitstop shows the very tick of the hit. */
  get blend(): number {
    return this.feel.hitstopLeft > 0 ? 1 : this.owed + this.wall.blend * this.feel.worldRate;
  }
}
