import { JobPool } from '../../src-shared/analysis/pool.ts';
import { runJob } from '../../src-shared/analysis/jobs/index.ts';
import { proofFrom } from '../../src-shared/analysis/proof.ts';
import { measureStars } from '../../src-shared/analysis/stars.ts';
import type { Level, Proof, Shot } from '../../src-shared/model/scene.ts';
import { blueprintOf } from '../../src-shared/sim/blueprint.ts';
import { ground, hut, levelOf, sling, withScene } from './levels.ts';
import { shotAt, work } from './runs.ts';

/** With these shots as its proof, which must win. */
export async function provedWith(level: Level, shots: Shot[], by: Proof['by'] = 'bot'): Promise<Level> {
  const blueprint = blueprintOf(level);
  const win = await work.pool.run('replay', { blueprint, shots });
  if (win.outcome !== 'won') throw new Error('Those shots do not win.');
  return withScene(level, {
    proof: proofFrom(win, level, by),
    stars: await measureStars(blueprint, [win], work),
  });
}

/** One pig in a hut, with three birds, of which one is enough. */
export function provedHut(by: Proof['by'] = 'bot'): Promise<Level> {
  const level = levelOf([ground(), sling(['red', 'red', 'red']), ...hut(1200)]);
  return provedWith(level, [shotAt(level, [1140, 965])], by);
}

/** A pool of several runners whose jobs finish out of order, and the names of the jobs that it has run. */
export function jumbledPool(size: number) {
  const jobs: string[] = [];
  const runners = Array.from({ length: size }, (_, runner): typeof runJob => async (name, input) => {
    jobs.push(name);
    for (let turn = 0; turn < (jobs.length * 7 + runner) % 5; turn++) await new Promise(setImmediate);
    return runJob(name, input);
  });
  return { pool: new JobPool(runners), jobs };
}
