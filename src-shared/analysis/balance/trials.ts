import type { Level } from '../../model/scene.ts';
import type { Work } from '../pool.ts';
import type { Edit } from './edits.ts';
import type { Proposals } from './proposals.ts';
import { Variant } from './variant.ts';

export interface TrialPlan {
  /** The next set of edits to try, or undefined to stop. `trial` counts the sets that have stood. */
  nextSet: (trial: number) => Edit[] | undefined;
  mostBirdsWith: (edits: Edit[]) => number;
  /** How much of the search is done, from 0 to 1. */
  shareDone: (trial: number) => number;
  /** The search is given up once this many sets have not stood. */
  mostFallen: number;
}

/** Yields the level with each set of edits that stands, and the work that reports that trial's progress. */
export async function* standingVariants(
  level: Level,
  proposals: Proposals,
  plan: TrialPlan,
  whole: Work,
): AsyncGenerator<{ variant: Variant; work: Work }> {
  for (let trial = 0, fallen = 0; fallen < plan.mostFallen;) {
    const edits = plan.nextSet(trial);
    if (!edits) return;
    const onProgress: Work['onProgress'] = ({ label }) =>
      whole.onProgress?.({ label: `Change ${trial + 1}: ${label}`, share: plan.shareDone(trial) });
    const work = { ...whole, onProgress };
    const variant = await Variant.standing(level, edits, plan.mostBirdsWith(edits), work);
    if (variant) {
      yield { variant, work };
      trial++;
    } else {
      proposals.reject(edits);
      fallen++;
    }
  }
}
