import { add, dot, length, subtract, times, type Vec } from '../../math/vec.ts';
import { TICKS_PER_SECOND } from '../constants.ts';
import { pushOut, type Obstruction } from './push-out.ts';
import { contactPoint, movedTo, type Solid } from './solids.ts';
import type { ResponseSpec } from './spec.ts';

/** A prop's collision with something static. `normal` points from the prop to the other body. */
export interface Stop {
  a: number;
  b: number;
  normal: Vec;
  point: Vec;
  /** Units per second of approach, without what gravity added in this tick. */
  speed: number;
}

/** One prop's movement in one tick. */
export interface Travel {
  /** The move out of an existing overlap. It is a teleport, since as velocity it would fling what rests on the prop. */
  jump: Vec;
  shift: Vec;
  velocity: Vec;
  stops: Stop[];
}

const STILL: Vec = [0, 0];

/** The minimum length of a substep, in units, however thin the prop is. */
const LEAST_STRIDE = 2;

/** The share of a speed that one tick of damping keeps: e^(-rate/60), by a series that every engine agrees on. */
export function keptBy(rate: number): number {
  const x = rate / TICKS_PER_SECOND;
  return 1 / (1 + x * (1 + (x / 2) * (1 + x / 3)));
}

function isUpright([x, y]: Vec): boolean {
  return Math.abs(x) > Math.abs(y);
}

/** Props bounce off walls, except one that a sideways field makes their floor, where they would bounce for ever. */
function bouncesOff(normal: Vec, gravity: Vec): boolean {
  return isUpright(normal) && dot(gravity, normal) >= -Math.SQRT1_2 * length(gravity);
}

function deflected(velocity: Vec, normal: Vec, { mode }: ResponseSpec, gravity: Vec): Vec {
  if (dot(velocity, normal) >= 0) return velocity;
  const bounces = mode === 'push' && velocity[0] * normal[0] < 0 && bouncesOff(normal, gravity);
  const turned: Vec = bounces ? [-velocity[0], velocity[1]] : velocity;
  return subtract(turned, times(normal, Math.min(0, dot(turned, normal))));
}

/** Pushes a prop out of static bodies, then moves it in substeps too short to tunnel through one. */
export function travel(from: Solid, statics: Solid[], spec: ResponseSpec, wanted: Vec, gravity: Vec): Travel {
  const { max_iterations, push_out_epsilon: epsilon, friction_y } = spec.tuning;
  const stops: Stop[] = [];
  let velocity = wanted;
  let damped = false;
  const meet = (solid: Solid, { by, normal }: Obstruction): void => {
    const speed = dot(gravity, normal) / TICKS_PER_SECOND - dot(velocity, normal);
    stops.push({
      a: solid.body,
      b: by.body,
      normal: times(normal, -1),
      point: contactPoint(solid, by, normal),
      speed,
    });
    if (!damped && !isUpright(normal)) {
      damped = true;
      velocity = [velocity[0], velocity[1] * keptBy(friction_y)];
    }
    velocity = deflected(velocity, normal, spec, gravity);
  };

  const cleared = pushOut(from, statics, STILL, epsilon, max_iterations);
  for (const obstruction of cleared.met) meet(cleared.solid, obstruction);
  const iterations = max_iterations - cleared.met.length;
  const stuck = cleared.wedged || (iterations === 0 && max_iterations > 0);
  if (cleared.wedged) velocity = STILL;

  const stride = Math.max(LEAST_STRIDE, from.shape.thickness / 2);
  const strides = stuck ? 0 : Math.ceil(length(velocity) / TICKS_PER_SECOND / stride);
  let { solid } = cleared;
  for (let taken = 0; taken < strides; taken++) {
    const step = times(velocity, 1 / TICKS_PER_SECOND / strides);
    const moved = pushOut(movedTo(solid, add(solid.position, step)), statics, step, epsilon, iterations);
    for (const obstruction of moved.met) meet(moved.solid, obstruction);
    if (moved.wedged) {
      velocity = STILL;
      break;
    }
    solid = moved.solid;
  }
  const jump = subtract(cleared.solid.position, from.position);
  return { jump, shift: subtract(solid.position, cleared.solid.position), velocity, stops };
}
