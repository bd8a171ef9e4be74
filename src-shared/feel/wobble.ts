import { direction } from '../math/angle.ts';
import type { Pose } from '../math/pose.ts';

/** `effects.impact_wobble` in the theme. */
export interface WobbleStyle {
  /** Seconds. */
  duration: number;
  /** The maximum tilt, in degrees. */
  angle: number;
  /** The maximum sideways offset, in units. */
  offset: number;
}

export interface WobbleSample {
  tilt: number;
  give: number;
}

const SWINGS = 3;

/** A damped swing that starts towards `side` (1 is right), and is exactly still at its start and from its end. */
export function sampleWobble(style: WobbleStyle, seconds: number, side: 1 | -1): WobbleSample {
  if (seconds <= 0 || seconds >= style.duration) return { tilt: 0, give: 0 };
  const left = 1 - seconds / style.duration;
  const swing = side * left * left * direction(360 * SWINGS * (1 - left))[1];
  return { tilt: style.angle * swing, give: style.offset * swing };
}

/** Where the artwork is drawn. The pose that was given is never changed, so there is nothing to restore. */
export function wobbled(pose: Pose, sample: WobbleSample | null): Pose {
  if (!sample) return pose;
  return {
    position: [pose.position[0] + sample.give, pose.position[1]],
    rotation: pose.rotation + sample.tilt,
  };
}

/** The wobbles now playing, by object id. A new one replaces the old, so that they never stack. */
export class Wobbles {
  private readonly playing = new Map<string, { seconds: number; side: 1 | -1 }>();

  constructor(private readonly style: WobbleStyle) {}

  get active(): boolean {
    return this.playing.size > 0;
  }

  start(id: string, side: 1 | -1 = 1): void {
    this.playing.set(id, { seconds: 0, side });
  }

  clear(): void {
    this.playing.clear();
  }

  /** `rateFor` is how fast time runs for an object. */
  advance(seconds: number, rateFor: (id: string) => number = () => 1): void {
    for (const [id, wobble] of this.playing) {
      wobble.seconds += seconds * rateFor(id);
      if (wobble.seconds >= this.style.duration) this.playing.delete(id);
    }
  }

  sample(id: string): WobbleSample | null {
    const wobble = this.playing.get(id);
    return wobble ? sampleWobble(this.style, wobble.seconds, wobble.side) : null;
  }
}
