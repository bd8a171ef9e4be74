import type { Level, Order, Shot } from '../model/scene.ts';
import { blueprintOf } from '../sim/blueprint.ts';
import { checkIdle, type IdleReport } from './idle.ts';
import { neededShots } from './needed-shots.ts';
import type { Work } from './pool.ts';
import { proofFreshness, proofFrom } from './proof.ts';
import { measureStars, soundMeasuredStars, type MeasuredWin } from './stars.ts';

export type Adoption = ({ result: 'won' } & MeasuredWin) | { result: 'idle'; idle: IdleReport };

/**
 * Makes a designer's win the proof, dropping any shots that it does not need. The level keeps its existing stars if
 * they are higher than those measured from this win and the win still earns them.
 */
export async function adoptWin(level: Level, shots: Shot[], work: Work, orders?: Order[]): Promise<Adoption> {
  const blueprint = blueprintOf(level);
  const idle = await checkIdle(blueprint, work);
  if (idle.outcome !== null) return { result: 'idle', idle };
  const played = await work.pool.run('replay', { blueprint, shots, orders }, work.signal);
  if (played.outcome !== 'won')
    throw new Error('A replay of those shots does not win. It waits no more than 30 s after the last one.');
  const win = await neededShots(blueprint, played, work);
  const measured = await measureStars(blueprint, [win], work);
  const earlier =
    proofFreshness(level) === 'current' ? soundMeasuredStars(level.scene, win.score) : undefined;
  const stars = earlier && earlier[2] > measured[2] ? earlier : measured;
  return { result: 'won', proof: proofFrom(win, level, 'designer'), stars };
}
