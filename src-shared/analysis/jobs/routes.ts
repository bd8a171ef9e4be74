import { distance, type Vec } from '../../math/vec.ts';
import type { Blueprint } from '../../sim/blueprint.ts';
import { toTicks } from '../../sim/constants.ts';
import type { ActionFailure } from '../../sim/events.ts';
import { Run, withRun } from '../../sim/run.ts';

/** Where one of a stickman's own actions ended. */
export interface Ending {
  position: Vec;
  failure: ActionFailure | null;
}

export interface Route {
  id: string;
  /** The path of his feet. */
  path: Vec[];
  /** Indexed like his action queue. Actions that the trial run did not reach have no entry. */
  endings: Ending[];
}

const LONGEST_TICKS = toTicks(60);

/** The budget, in bodies times ticks. A large level gets fewer ticks, so that the worker is soon free again. */
const EFFORT = 400_000;

/** Units between the points of a path. */
const SPACING = 10;

/** Plays the level with no shots, to see where each stickman's queue really takes him. */
export function traceRoutes({ blueprint }: { blueprint: Blueprint }): Route[] {
  const routes = new Map(blueprint.stickmen.map(({ id }) => [id, { id, path: [], endings: [] } as Route]));
  const ticks = Math.min(LONGEST_TICKS, EFFORT / (blueprint.bodies.length + 10 * routes.size));
  let left = blueprint.stickmen.reduce((sum, { actions }) => sum + actions.length, 0);
  withRun(Run.start(blueprint), (run) => {
    while (left > 0 && run.tick < ticks) {
      const events = run.step();
      for (const { id, position } of run.stickmen()) {
        const { path, endings } = routes.get(id)!;
        if (path.length === 0 || distance(path.at(-1)!, position) >= SPACING) path.push(position);
        for (const event of events) {
          if (event.id !== id || event.type !== 'action_done' || typeof event.source !== 'number') continue;
          endings[event.source] = {
            position,
            failure: event.reason ? { reason: event.reason, by: event.by } : null,
          };
          left--;
        }
      }
    }
  });
  return [...routes.values()];
}
