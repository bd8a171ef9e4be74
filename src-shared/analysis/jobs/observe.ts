import { wrapDegrees } from '../../math/angle.ts';
import type { Pose } from '../../math/pose.ts';
import { distance, length } from '../../math/vec.ts';
import type { Blueprint } from '../../sim/blueprint.ts';
import { Run, withRun, type RunSnapshot } from '../../sim/run.ts';
import type { Overload } from '../overloads.ts';

/**
 * `awake` turns sleeping off, `as_played` matches PLAY, and `no_rolling` is `awake` with round bodies unable to roll.
 * `damped` is `awake` with jointed bodies slowed, so that they stop swinging.
 */
export type WatchMode = 'awake' | 'as_played' | 'no_rolling' | 'damped';

export interface ObserveInput {
  blueprint: Blueprint;
  mode: WatchMode;
  /** Null starts a new run. */
  from: RunSnapshot | null;
  ticks: number;
}

export interface ObservedBody extends Pose {
  id: string;
  /** The largest observed displacement from its authored pose, in units and degrees. */
  shift: number;
  turn: number;
  /** At the end, in units and radians per second. */
  speed: number;
  spin: number;
  damaged: boolean;
  lost: boolean;
}

export interface Observation {
  snapshot: RunSnapshot;
  bodies: ObservedBody[];
  asleep: boolean;
  /** Since the run began. They hold all the same, since nothing is harmed. */
  overloads: Overload[];
}

/** Often enough to catch a rocking prop at the end of its swing. */
const LOOK_EVERY_TICKS = 3;

function overloadsIn(run: Run): Overload[] {
  return run
    .joints()
    .flatMap(({ spec: { id, breaksAt: limit }, peakLoad: load }) =>
      limit !== null && load !== null && load > limit ? { id, load, limit } : [],
    );
}

/** Simulates a level for a while with no stickmen or rules. Damage is reported but not applied. */
export function observe({ blueprint, mode, from, ticks }: ObserveInput): Observation {
  const start = from
    ? Run.restore(blueprint, from)
    : Run.start(blueprint, {
        applyDamage: false,
        sleeping: mode === 'as_played',
        rolling: mode !== 'no_rolling',
        behaviours: false,
        damped: mode === 'damped',
      });
  return withRun(start, (run) => {
    const damaged = new Set<string>();
    let bodies: ObservedBody[] = [];
    for (let tick = 1; tick <= ticks; tick++) {
      for (const { type, id } of run.step()) if (type === 'damaged') damaged.add(id);
      if (tick % LOOK_EVERY_TICKS !== 0 && tick !== ticks) continue;
      const earlier = bodies;
      bodies = run.bodies().map(({ spec, position, rotation, velocity, gone }, index) => ({
        id: spec.id,
        position,
        rotation,
        shift: Math.max(earlier[index]?.shift ?? 0, distance(position, spec.position)),
        turn: Math.max(earlier[index]?.turn ?? 0, Math.abs(wrapDegrees(rotation - spec.rotation))),
        speed: length([velocity.x, velocity.y]),
        spin: Math.abs(velocity.spin),
        damaged: damaged.has(spec.id),
        lost: gone !== null,
      }));
    }
    return { snapshot: run.snapshot(), bodies, asleep: run.asleep, overloads: overloadsIn(run) };
  });
}
