import { difficultyOf, type DifficultyMetrics } from '../../src-shared/analysis/difficulty.ts';
import { mean } from '../../src-shared/math/scalar.ts';

const luckOf = (levels: DifficultyMetrics[]) => mean(levels.map(({ randomWinRate }) => randomWinRate));

function rises(values: number[]) {
  return values.every((value, index) => index === 0 || value > values[index - 1]!);
}

/** An episode's mean difficulty in its first, second and last seven levels. */
export function thirdsOf(levels: DifficultyMetrics[]) {
  return [0, 7, 14].map((from) => mean(levels.slice(from, from + 7).map(difficultyOf)));
}

/** What the campaign promises, each with whether these figures keep it. */
export function targetsOf(episodes: DifficultyMetrics[][]): Record<string, boolean> {
  return {
    'every proof is forgiven at least 30% of the time': episodes
      .flat()
      .every((each) => each.forgiveness >= 0.3),
    'the random player wins under 20% of its games': luckOf(episodes.flat()) < 0.2,
    'it wins less in each episode than in the one before': rises(episodes.map(luckOf).reverse()),
    'difficulty rises through each episode': episodes.every((levels) => rises(thirdsOf(levels))),
  };
}
