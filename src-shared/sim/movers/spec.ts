import { wrapDegrees } from '../../math/angle.ts';
import type { Pose } from '../../math/pose.ts';
import { clamp, smoothStep } from '../../math/scalar.ts';
import { add, distance, mix, type Vec } from '../../math/vec.ts';
import { isMover } from '../../model/objects/prop.ts';
import type { PathMode, Prop } from '../../model/scene.ts';
import { toSeconds, toTicks, TICKS_PER_SECOND } from '../constants.ts';

/** Units a second. */
export const DEFAULT_PATH_SPEED = 120;

/** A stretch of a path: from one stop to the next, and then the pause there. */
interface Leg {
  /** Offsets from the prop's placed position. */
  from: Vec;
  to: Vec;
  /** The tick of the round at which it starts, and its travel time in ticks. */
  start: number;
  ticks: number;
}

/** A kinematic prop that travels along a path, or spins. */
export interface MoverSpec {
  id: string;
  /** One round of the path. Empty for a prop that only spins. */
  legs: Leg[];
  /** Ticks in that round, pauses included. */
  period: number;
  repeats: boolean;
  ease: boolean;
  /** Degrees a second. */
  spin: number;
  startsOff: boolean;
}

function stopsOfRound(points: Vec[], mode: PathMode): Vec[] {
  const out: Vec[] = [[0, 0], ...points];
  if (mode === 'once') return out;
  return mode === 'loop' ? [...out, [0, 0]] : [...out, ...out.toReversed().slice(1)];
}

export function moverSpecOf(prop: Prop): MoverSpec | undefined {
  if (!isMover(prop)) return undefined;
  const {
    points = [],
    speed = DEFAULT_PATH_SPEED,
    mode = 'ping_pong',
    ease = false,
    pause = 0,
    starts_off = false,
  } = prop.path ?? {};
  const stops = stopsOfRound(points, mode);
  const legs: Leg[] = [];
  let period = 0;
  for (const [index, to] of stops.slice(1).entries()) {
    const from = stops[index]!;
    if (distance(from, to) === 0) continue;
    const ticks = Math.max(1, Math.round((distance(from, to) / speed) * TICKS_PER_SECOND));
    legs.push({ from, to, start: period, ticks });
    period += ticks + toTicks(pause);
  }
  return {
    id: prop.stage_object_id,
    legs,
    period,
    repeats: mode !== 'once',
    ease,
    spin: prop.spin ?? 0,
    startsOff: starts_off,
  };
}

function offsetAt({ legs, period, repeats, ease }: MoverSpec, clock: number): Vec {
  if (legs.length === 0) return [0, 0];
  const time = repeats ? clock - Math.floor(clock / period) * period : clamp(clock, 0, period);
  const { from, to, start, ticks } = legs.findLast((leg) => leg.start <= time)!;
  const share = Math.min(1, (time - start) / ticks);
  return mix(from, to, ease ? smoothStep(share) : share);
}

/** The pose of a mover that was placed at `placed` and has run for `clock` ticks. A reversed mover's clock runs back. */
export function moverPose(spec: MoverSpec, placed: Pose, clock: number): Pose {
  return {
    position: add(placed.position, offsetAt(spec, clock)),
    rotation: wrapDegrees(placed.rotation + spec.spin * toSeconds(clock)),
  };
}

/** The last tick on which a path that is travelled once still moves. */
export function arrivalOf({ legs }: MoverSpec): number {
  const last = legs.at(-1);
  return last ? last.start + last.ticks : 0;
}
