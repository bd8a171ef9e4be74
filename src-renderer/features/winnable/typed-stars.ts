import { correctFigures } from '../../../src-shared/analysis/gate.ts';
import { replayProof } from '../../../src-shared/analysis/proof.ts';
import type { Stars } from '../../../src-shared/model/scene.ts';
import { runTask } from '../../editor/background/task.ts';
import { edit } from '../../editor/documents/edits.ts';

/**
 * Sets stars by hand, so that no measurement replaces them. Any win earns one star, so its score just stays the lowest.
 */
export function typeStars([one, two, three]: Stars, mergeKey: string | null = null): void {
  edit(
    'Type stars',
    ({ scene }) => {
      scene.stars = [Math.min(one, two, three), two, three];
      scene.stars_by = 'designer';
    },
    mergeKey,
  );
}

/** Replaces typed stars with measured ones. With no valid proof, the level has none until Test Winnable runs. */
export async function measureStarsAgain(): Promise<void> {
  const measured = await runTask('Measuring the stars', async (level, work) => {
    const { win } = await replayProof(level, work);
    return { stars: win && (await correctFigures(level, win, work)).stars };
  });
  if (!measured) return;
  edit('Use measured stars', ({ scene }) => {
    delete scene.stars_by;
    if (measured.stars) scene.stars = measured.stars;
    else delete scene.stars;
  });
}
