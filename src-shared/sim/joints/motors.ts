import { direction, wrapDegrees } from '../../math/angle.ts';
import { toLocal, toWorld } from '../../math/pose.ts';
import { clamp } from '../../math/scalar.ts';
import { dot } from '../../math/vec.ts';
import { WORLD_FRAME } from '../../model/joints.ts';
import { TICKS_PER_SECOND } from '../constants.ts';
import type { SimContext } from '../context.ts';
import { isIntact } from './intact.ts';
import { layoutOf } from './layout.ts';

/**
 * The engine's motor slips under a load that is off its centre, by a degree a second or more, however strong it is. So
 * the speed asked of it is raised by this much, a second, for each degree or unit that it has fallen behind.
 */
const CATCH_UP = 30;

/** Degrees or units. A motor that is overpowered gives up whatever it loses beyond this. */
const MOST_LAG = 2;

/** A brake whose lag changes by less than this is left alone, so that its bodies can sleep. */
const SAME_LAG = 0.002;

/** Degrees or units a second. It is zero for a motor that is stopped, which then acts as a brake. */
export function motorSpeed(sim: SimContext, joint: number): number {
  const { motor } = sim.blueprint.joints[joint]!;
  const { on, sign } = sim.state.joints[joint]!.motor;
  return motor && on && isIntact(sim, joint) ? motor.speed * sign : 0;
}

/** A stopped hinge is locked, so that it holds exactly and can sleep. Only a weak motor is left to act as friction. */
export function isLocked(sim: SimContext, joint: number): boolean {
  const { kind, motor, usualStrength } = sim.blueprint.joints[joint]!;
  return (
    kind === 'hinge' &&
    motor !== null &&
    (motor.strength ?? Infinity) >= usualStrength &&
    motorSpeed(sim, joint) === 0
  );
}

/** The turn of `a` against `b` in degrees, or for a slider its place along the axis in units. */
export function travelOf(sim: SimContext, joint: number): number {
  const spec = sim.blueprint.joints[joint]!;
  const [a, b] = layoutOf(sim.blueprint).ends[joint]!;
  const [own, frame] = [sim.pose(a), b === null ? WORLD_FRAME : sim.pose(b)];
  if (spec.kind === 'slider') return dot(toLocal(frame, toWorld(own, spec.anchorA)), direction(spec.axis));
  return (own.rotation - frame.rotation) * (spec.wheelIsB ? -1 : 1);
}

function drive(sim: SimContext, joint: number): void {
  const { kind, motor, usualStrength } = sim.blueprint.joints[joint]!;
  const { links, lag } = sim.state.joints[joint]!;
  const speed = motorSpeed(sim, joint) + lag * CATCH_UP;
  sim.physics.links.drive(
    links[0]!,
    kind === 'slider' ? 'slide' : 'turn',
    speed,
    motor!.strength ?? usualStrength,
  );
}

function wakeEnds(sim: SimContext, joint: number): void {
  for (const body of layoutOf(sim.blueprint).ends[joint]!) if (body !== null) sim.physics.wake(body);
}

/** Call when a joint is built. */
export function setMotor(sim: SimContext, joint: number): void {
  const state = sim.state.joints[joint]!;
  if (!sim.blueprint.joints[joint]!.motor || isLocked(sim, joint)) return;
  state.due = travelOf(sim, joint) + state.lag;
  drive(sim, joint);
}

/** Call before the engine's step. It also keeps driven bodies awake, since a slow one would fall asleep. */
export function runMotors(sim: SimContext): void {
  const { motors, ends } = layoutOf(sim.blueprint);
  for (const joint of motors) {
    const state = sim.state.joints[joint]!;
    if (state.links.length === 0 || isLocked(sim, joint)) continue;
    const speed = motorSpeed(sim, joint);
    if (speed !== 0) wakeEnds(sim, joint);
    else if (!ends[joint]!.some((body) => body !== null && sim.physics.movement(body).awake)) continue;
    const travel = travelOf(sim, joint);
    const lag = clamp(wrapDegrees(state.due - travel), -MOST_LAG, MOST_LAG);
    state.due = travel + lag + speed / TICKS_PER_SECOND;
    if (Math.abs(lag - state.lag) < SAME_LAG) continue;
    state.lag = lag;
    drive(sim, joint);
  }
}
