import type { Blueprint } from '../../sim/blueprint.ts';
import { Run, withRun } from '../../sim/run.ts';

export type Contact = ReturnType<Run['contacts']>[number];

/** The contacts at the start of a run. The engine finds them only during a step, so this runs one. */
export function touch(blueprint: Blueprint): Contact[] {
  return withRun(Run.start(blueprint, { applyDamage: false, behaviours: false }), (run) => {
    run.step();
    return run.contacts();
  });
}
