import { boundsOf, type Bounds } from '../../math/bounds.ts';
import type { Vec } from '../../math/vec.ts';
import type { Blueprint } from '../../sim/blueprint.ts';
import type { RunEvent } from '../../sim/events.ts';
import type { GoalView } from '../../sim/goals/progress.ts';
import { withRun, type Run, type RunSnapshot } from '../../sim/run.ts';
import type { RunState } from '../../sim/state.ts';
import { drivenBodies } from '../drives.ts';
import { resume } from './play.ts';

export interface IdleStretch {
  snapshot: RunSnapshot;
  events: RunEvent[];
  /** The bounding box of each object's positions, by id. */
  visited: Map<string, Bounds>;
  /** The ids of the bodies that a spin or a motor is turning, which may never leave their places. */
  turning: string[];
  /** True if every body slept throughout. */
  slept: boolean;
  /** True if nothing changed, and only a timer can change anything again. */
  dormant: boolean;
  goals: GoalView[];
}

const LOOK_EVERY_TICKS = 10;

/** Radians a second. */
const TURNING = 0.005;

/** Whether something can still happen though every body sleeps. A stickman never sleeps: even standing, he sways. */
function hasUnfinishedWork({ phase, fuses, rules, stickmen, goals }: RunState): boolean {
  const busy = stickmen.some(({ mode }) => mode !== 'gone');
  return (
    busy ||
    goals.metSince !== null ||
    phase === 'clearing' ||
    fuses.length > 0 ||
    rules.due.length + rules.reached.length > 0
  );
}

function positionsIn(run: Run): [string, Vec][] {
  const bodies = run.bodies().slice(0, run.blueprint.bodies.length);
  return [
    ...bodies.map(({ spec, position }): [string, Vec] => [spec.id, position]),
    ...run.stickmen().map(({ id, position }): [string, Vec] => [id, position]),
  ];
}

function turningIn(run: Run): string[] {
  const driven = drivenBodies(run.blueprint);
  if (driven.size === 0) return [];
  return run
    .bodies()
    .filter(({ spec, velocity }) => driven.has(spec.id) && Math.abs(velocity.spin) > TURNING)
    .map(({ spec }) => spec.id);
}

/** Continues under the full rules with no shot, for `ticks` ticks or until the game ends. */
export function playIdle({
  blueprint,
  from,
  ticks,
}: {
  blueprint: Blueprint;
  from: RunSnapshot | null;
  ticks: number;
}): IdleStretch {
  return withRun(resume(blueprint, from), (run) => {
    const events: RunEvent[] = [];
    const visited = new Map<string, Bounds>();
    const look = (): void => {
      for (const [id, position] of positionsIn(run)) {
        const box = visited.get(id);
        visited.set(id, boundsOf(box ? [box.min, box.max, position] : [position]));
      }
    };
    const hashBefore = run.asleep ? run.hash() : null;
    let slept = true;
    look();
    for (let tick = 1; tick <= ticks && run.outcome === null; tick++) {
      events.push(...run.step());
      slept &&= run.asleep;
      if (tick % LOOK_EVERY_TICKS === 0 && (!slept || blueprint.stickmen.length > 0)) look();
    }
    look();
    const snapshot = run.snapshot();
    const dormant = slept && run.hash() === hashBefore && !hasUnfinishedWork(snapshot.state);
    return { snapshot, events, visited, turning: turningIn(run), slept, dormant, goals: run.goals() };
  });
}
