import { seededRandom } from '../../math/random.ts';
import { nounsOf, withArticle } from '../../model/nouns.ts';
import { plural } from '../../model/problem.ts';

import type { Nouns } from '../../model/scene.ts';
import { rangeOfGrade } from '../difficulty.ts';
import type { Work } from '../pool.ts';
import { buildLevel, type Built, type Goal, type Kit, type Rejection } from './build.ts';
import { castFault } from './cast.ts';
import { drawPlan } from './draw-plan.ts';
import type { Difficulty, Landform, LevelRequest, StructureKind } from './request.ts';

/** The most layouts to try for one level. */
export const MOST_TRIES = 24;

const GOALS: Record<Difficulty, Goal> = {
  easy: { difficulty: rangeOfGrade('Easy'), spareBirds: 3, effort: 'quick' },
  medium: { difficulty: rangeOfGrade('Medium'), spareBirds: 3, effort: 'quick' },
  hard: { difficulty: rangeOfGrade('Hard'), spareBirds: 1, effort: 'quick' },
};

/** For each reason to reject a layout: its wording, and the advice to give if it was the most common reason. */
const rejectionTexts = ({ projectile }: Nouns): Record<Rejection, { fate: string; advice: string }> => ({
  too_wide: {
    fate: `reached further than ${withArticle(projectile)} flies`,
    advice: 'Allow some narrower structures.',
  },
  unstable: {
    fate: 'would not stand',
    advice: "Allow other materials, or check the project's tuning and its own copies of built-in props.",
  },
  no_support: { fate: 'had no load-bearing block', advice: 'Allow other structures.' },
  no_win: {
    fate: 'had no steady win',
    advice: `Allow stronger ${projectile.other}, weaker materials or other structures.`,
  },
  bypassed: {
    fate: 'could be won without the contraption',
    advice: 'Allow stronger materials or other structures.',
  },
  too_easy: { fate: 'came out too easy', advice: 'Ask for an easier level, or allow stronger materials.' },
  too_hard: {
    fate: 'came out too hard',
    advice: `Ask for a harder level, or allow stronger ${projectile.other}, weaker materials or other structures.`,
  },
});

export interface Made extends Built {
  result: 'made';
  structures: StructureKind[];
  terrain: Landform;
  tries: number;
}

export interface Unmet {
  result: 'unmet';
  /** Whole sentences. */
  reason: string;
  tries: number;
}

function explain({ difficulty }: LevelRequest, rejections: Rejection[], nouns: Nouns): string {
  const counts = [...new Set(rejections)]
    .map((kind) => ({
      ...rejectionTexts(nouns)[kind],
      count: rejections.filter((each) => each === kind).length,
    }))
    .sort((a, b) => b.count - a.count);
  const fates = counts.map(({ count, fate }) => `${count} ${fate}`).join(', ');
  return `No ${difficulty} level came of ${plural(rejections.length, 'layout')}: ${fates}. ${counts[0]!.advice}`;
}

/** A level that is at rest and proved, with its stars. The same request always gives the same level. */
export async function generateLevel(
  request: LevelRequest,
  kit: Kit,
  work: Work,
  mostTries = MOST_TRIES,
): Promise<Made | Unmet> {
  const fault = castFault(request, kit.tuning);
  if (fault) return { result: 'unmet', reason: fault, tries: 0 };
  const random = seededRandom(request.seed);
  const rejections: Rejection[] = [];
  for (let tries = 1; tries <= mostTries; tries++) {
    const plan = drawPlan(request, random, kit.tuning);
    // Most levels need only a few tries, so the progress bar moves fastest at first.
    const onProgress: Work['onProgress'] = ({ label }) =>
      work.onProgress?.({ label: `Layout ${tries}: ${label}`, share: tries / (tries + 2) });
    const built = await buildLevel(plan, GOALS[request.difficulty], kit, { ...work, onProgress });
    if (typeof built === 'string') rejections.push(built);
    else {
      const structures = plan.plots.map(({ kind }) => kind);
      return { result: 'made', ...built, structures, terrain: plan.terrain, tries };
    }
  }
  return { result: 'unmet', reason: explain(request, rejections, nounsOf(kit)), tries: mostTries };
}
