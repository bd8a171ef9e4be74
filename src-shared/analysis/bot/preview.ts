import { toRadians, wrapDegrees } from '../../math/angle.ts';
import { reachOf } from '../../math/outline.ts';
import type { Pose } from '../../math/pose.ts';
import { clamp } from '../../math/scalar.ts';
import { distance } from '../../math/vec.ts';
import { hasContraptions, hasTimer } from '../../sim/blueprint.ts';
import { toTicks } from '../../sim/constants.ts';
import { Run, withRun, type BodyView } from '../../sim/run.ts';
import type { ZoneView } from '../../sim/zones/spec.ts';
import { longestUsefulWait } from '../drives.ts';

export interface Frame {
  /** Of the blueprint's bodies. */
  poses: Pose[];
  /** The same array from frame to frame, until a rule switches a zone. */
  zones: ZoneView[];
}

/** What a level with contraptions will do from now on if no shot is fired. */
export interface Preview {
  /** The ticks for which the bird has already been ready. The frames start there. */
  start: number;
  frames: Frame[];
  /** The numbers of the bodies that move. */
  moving: Set<number>;
  /** The longest wait that is worth trying, in ticks. It is zero if the moment of a shot makes no difference. */
  longestWait: number;
  /** For each rule, the times that it has fired. */
  fired: number[];
}

const TICKS_A_FRAME = 2;

/** The preview goes on for this long after the longest wait, for the bird's flight. */
const FLIGHT_TICKS = toTicks(3);

/** Units. A body that moves less, such as a float that has nearly stopped bobbing, counts as still. */
const VISIBLE = 8;

/** With nothing driven, what has not moved in this long is not going to. */
const QUIET_TICKS = toTicks(1.5);

function hasLeft({ spec: { outline }, position, rotation }: BodyView, start: Pose): boolean {
  const turn = outline.type === 'circle' ? 0 : Math.abs(wrapDegrees(rotation - start.rotation));
  return distance(position, start.position) + (turn && toRadians(turn) * reachOf(outline)) > VISIBLE;
}

/** Plays a copy of the run with no shot. Null for a level without contraptions. */
export function lookAhead(run: Run): Preview | null {
  const { blueprint } = run;
  if (!hasContraptions(blueprint)) return null;
  const snapshot = run.snapshot();
  const longestWait = longestUsefulWait(blueprint);
  const mayStir =
    hasTimer(blueprint) ||
    snapshot.state.movers.some(({ on }) => on) ||
    run.joints().some(({ driving }) => driving !== 0);
  const frames: Frame[] = [];
  const moving = new Set<number>();
  let [zones, switches] = [run.zones(), false];
  withRun(Run.restore(blueprint, snapshot), (copy) => {
    for (let tick = 0; tick <= longestWait + FLIGHT_TICKS && copy.outcome === null; tick++) {
      if (tick % TICKS_A_FRAME === 0) {
        const bodies = copy.bodies().slice(0, blueprint.bodies.length);
        frames.push({ poses: bodies.map(({ position, rotation }) => ({ position, rotation })), zones });
        bodies.forEach((body, index) => hasLeft(body, frames[0]!.poses[index]!) && moving.add(index));
      }
      if (!mayStir && moving.size === 0 && tick >= QUIET_TICKS) break;
      if (!copy.step().some(({ type }) => type === 'switched')) continue;
      zones = copy.zones();
      // A rule that switches something as the level starts leaves no moment to wait for.
      switches ||= copy.tick > 1;
    }
  });
  return {
    start: run.ticksInPhase,
    frames,
    moving,
    longestWait: moving.size > 0 || switches ? longestWait : 0,
    fired: snapshot.state.rules.fired,
  };
}

/** The number of the frame that shows the level `ticks` ticks from now. */
export function frameAt({ frames }: Preview, ticks: number): number {
  return clamp(Math.round(ticks / TICKS_A_FRAME), 0, frames.length - 1);
}
