import type { Shot } from '../../model/scene.ts';
import type { Blueprint } from '../../sim/blueprint.ts';
import { Run, withRun } from '../../sim/run.ts';
import { playShots } from '../../sim/slingshot/shot-player.ts';

/** The ids of the joints that break in a replay of these shots. */
export function jointsBroken({ blueprint, shots }: { blueprint: Blueprint; shots: Shot[] }): string[] {
  return withRun(Run.start(blueprint), (run) => {
    playShots(run, shots);
    return run.joints().flatMap(({ spec, broken }) => (broken ? spec.id : []));
  });
}
