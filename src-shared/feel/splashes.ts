import { boundsOf, boundsOverlap, type Bounds } from '../math/bounds.ts';
import { clamp } from '../math/scalar.ts';
import { length, type Vec } from '../math/vec.ts';
import { worldBounds } from '../model/geometry.ts';
import type { RunEvent } from '../sim/events.ts';
import type { BodyView } from '../sim/run.ts';
import type { StickmanView } from '../sim/stickman/view.ts';
import type { ZoneView } from '../sim/zones/spec.ts';

/** `id` has entered the water of `zone` fast. A run knows nothing of it: it is found by comparing two ticks. */
export interface Splash {
  type: 'splash';
  tick: number;
  id: string;
  zone: string;
  point: Vec;
  /** 1 for a full splash. */
  strength: number;
}

/** All that is seen and heard to happen. */
export type ShownEvent = RunEvent | Splash;

/** What is shown of a run at one tick. */
export interface RunFrame {
  tick: number;
  bodies: BodyView[];
  stickmen: StickmanView[];
  zones: ZoneView[];
}

/** Units a second: anything slower than `softest` slips in silently, and from `full` it makes a full splash. */
const ENTRY = { softest: 150, full: 800 };

interface Diver {
  id: string;
  speed: number;
  /** Its middle at the earlier tick. */
  from: Vec;
  before: Bounds;
  now: Bounds;
}

function diversOf(before: RunFrame, now: RunFrame): Diver[] {
  const bodies = before.bodies.flatMap((was, index): Diver | [] => {
    const { id, outline, layer } = was.spec;
    const [body, speed] = [now.bodies[index]!, length([was.velocity.x, was.velocity.y])];
    // A ragdoll's parts are left out, since the stickman makes one splash for all of them.
    if (body.gone || layer === 'stickmen' || speed < ENTRY.softest) return [];
    const boundsAt = ({ position, rotation }: BodyView): Bounds =>
      worldBounds({ position, rotation, outline });
    return { id, speed, from: was.position, before: boundsAt(was), now: boundsAt(body) };
  });
  const stickmen = before.stickmen.flatMap(({ id, velocity, joints }, index): Diver | [] => {
    const [man, speed] = [now.stickmen[index]!, length(velocity)];
    if (man.mode === 'gone' || speed < ENTRY.softest) return [];
    const from = joints.pelvis;
    return { id, speed, from, before: boundsOf([from]), now: boundsOf([man.joints.pelvis]) };
  });
  return [...bodies, ...stickmen];
}

/** The splashes between two ticks in a row. */
export function findSplashes(before: RunFrame, now: RunFrame): Splash[] {
  const waters = now.zones.filter(({ on, spec }) => on && spec.water);
  if (waters.length === 0) return [];
  return diversOf(before, now).flatMap(({ id, speed, from, ...diver }): Splash | [] => {
    // Passing from one box of water into the next is no splash.
    if (waters.some(({ spec }) => boundsOverlap(diver.before, spec.bounds))) return [];
    const entered = waters.find(({ spec }) => boundsOverlap(diver.now, spec.bounds))?.spec;
    if (!entered) return [];
    const { min, max } = entered.bounds;
    const point: Vec = [clamp(from[0], min[0], max[0]), clamp(from[1], min[1], max[1])];
    const strength = clamp(speed / ENTRY.full, 0.35, 1.25);
    return { type: 'splash', tick: now.tick, id, zone: entered.id, point, strength };
  });
}
