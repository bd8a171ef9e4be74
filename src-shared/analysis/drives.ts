import type { Blueprint } from '../sim/blueprint.ts';
import { toTicks } from '../sim/constants.ts';
import { layoutOf } from '../sim/joints/layout.ts';
import { arrivalOf } from '../sim/movers/spec.ts';

/** Ticks by which two rounds may end apart and still count as ending together. */
const IN_STEP = 3;

/** The range of the longest wait that is tried before a shot. A swing has no fixed round, and gets the least. */
const WAITS = { least: toTicks(6), most: toTicks(30) };

/** Seconds. The bot's timed shots wait at least this long, so that a player can be early as well as late. */
export const LEAST_WAIT = 0.25;

/** The ids of the movers, and of the bodies that are jointed to a motor or a mover. */
export function drivenBodies(blueprint: Blueprint): Set<string> {
  const { bodies, joints, movers } = blueprint;
  const moved = new Set<string | null>(movers.map(({ id }) => id));
  const drives = (joint: number): boolean => {
    const { motor, a, b } = joints[joint]!;
    return (motor !== null && motor.speed !== 0) || moved.has(a) || moved.has(b);
  };
  const machines = layoutOf(blueprint).machines.filter((machine) => machine.joints.some(drives));
  return new Set([
    ...movers.map(({ id }) => id),
    ...machines.flatMap((machine) => machine.bodies.map((body) => bodies[body]!.id)),
  ]);
}

/** The ticks that each repeating motion takes: a path, a spin, a free hinge's motor, a timer that switches something. */
function roundsOf({ movers, joints, rules }: Blueprint): number[] {
  const ofTurn = (speed: number): number => (speed === 0 ? 0 : toTicks(360 / Math.abs(speed)));
  return [
    ...movers.flatMap(({ repeats, period, spin }) => [repeats ? period : 0, ofTurn(spin)]),
    ...joints.map(({ kind, limits, motor }) => (kind === 'hinge' && !limits ? ofTurn(motor?.speed ?? 0) : 0)),
    // It takes two firings to switch something back.
    ...rules.map(({ trigger, repeats, effects }) =>
      repeats && effects.some((effect) => effect.do === 'toggle' || effect.do === 'reverse')
        ? 2 * trigger.ticks
        : 0,
    ),
  ].filter((ticks) => ticks > 0);
}

/**
 * The ticks after which all repeating motions are back where they were. If that is over `most`, it is the longest single
 * round. Null if nothing repeats.
 */
export function cycleOf(blueprint: Blueprint, most = WAITS.most): number | null {
  const rounds = roundsOf(blueprint);
  if (rounds.length === 0) return null;
  const longest = Math.max(...rounds);
  for (let ticks = longest; ticks <= most; ticks += longest) {
    if (rounds.every((round) => Math.abs(ticks - Math.round(ticks / round) * round) <= IN_STEP)) return ticks;
  }
  return longest;
}

/** The ticks over which the moment of a shot is worth varying. */
export function longestUsefulWait(blueprint: Blueprint): number {
  const trips = blueprint.movers.map(arrivalOf);
  return Math.min(WAITS.most, Math.max(cycleOf(blueprint) ?? WAITS.least, ...trips));
}
