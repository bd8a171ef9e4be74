import { goalName } from '../../../src-shared/analysis/goal-report.ts';
import type { Probe } from '../../../src-shared/analysis/jobs/probe.ts';
import { countPieces } from '../../../src-shared/analysis/load-bearing.ts';
import { formatScore } from '../../../src-shared/model/format-score.ts';
import { titleOf } from '../../../src-shared/model/naming.ts';
import { nounsOf } from '../../../src-shared/model/nouns.ts';
import type { Level } from '../../../src-shared/model/scene.ts';

/** What one shot of the map does, in a sentence or two. */
export function effectOf(probe: Probe, level: Level): string {
  const { won, fails, pigs, blocks, collected, delivered, headway, points, harms } = probe;
  const verdict = won ? 'Wins.' : fails !== null && `Fails ${goalName(level, fails)}.`;
  const deeds = [
    delivered > 0 && `delivers ${delivered}`,
    delivered < 0 && `knocks ${-delivered} out of the area`,
    collected > 0 && `collects ${collected}`,
    pigs + blocks > 0 && `destroys ${countPieces(blocks, pigs, nounsOf(level))}`,
  ].filter((deed) => deed !== false);
  if (deeds.length === 0) {
    if (verdict) return verdict;
    if (harms) return 'Does some damage, and destroys nothing.';
    return headway > 0 ? 'Brings a goal nearer.' : 'Does no damage.';
  }
  const score = points > 0 || pigs + blocks > 0 ? `, for ${formatScore(points)} points` : '';
  return `${verdict ? `${verdict} ` : ''}${titleOf(deeds.join(', '))}${score}.`;
}
