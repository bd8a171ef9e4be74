import type { Blueprint } from '../../sim/blueprint.ts';
import { Run, withRun } from '../../sim/run.ts';

export type Contact = ReturnType<Run['contacts']>[number];

/** What touches what as a run begins. The engine knows only after a step. */
export function touch(blueprint: Blueprint): Contact[] {
  return withRun(Run.start(blueprint, { applyDamage: false, behaviours: false }), (run) => {
    run.step();
    return run.contacts();
  });
}
