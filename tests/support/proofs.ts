import { replay } from '../../src-shared/analysis/jobs/play.ts';
import { proofFrom } from '../../src-shared/analysis/proof.ts';
import type { Level, Shot } from '../../src-shared/model/scene.ts';
import { blueprintOf } from '../../src-shared/sim/blueprint.ts';
import { loadPhysics } from '../../src-shared/sim/run.ts';
import { withScene } from './levels.ts';

/** The level with these shots as its proof and their score as its three stars, so that an export needs no search. */
export async function withProof(level: Level, shots: Shot[] = [{ angle: 0, power: 1, ability_at: null }]) {
  await loadPhysics();
  const win = replay({ blueprint: blueprintOf(level), shots });
  if (win.outcome !== 'won') throw new Error('The shots do not win the level.');
  return withScene(level, { proof: proofFrom(win, level, 'designer'), stars: [5000, win.score, win.score] });
}
