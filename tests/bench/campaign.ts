import { FIGURES_SEED } from '../../build/campaign/figures.ts';
import { withWorkers } from '../../src-main/workers/thread-pool.ts';
import { measure, percent, type DifficultyMetrics } from '../../src-shared/analysis/difficulty.ts';
import { mean } from '../../src-shared/math/scalar.ts';
import { targetsOf, thirdsOf } from '../support/campaign-targets.ts';
import { loadCampaign } from '../support/campaign.ts';
import { printTable, printVerdict } from './report.ts';

export async function run() {
  const episodes = await loadCampaign();
  const measured: DifficultyMetrics[][] = [];
  await withWorkers(undefined, async (pool) => {
    for (const { levels } of episodes)
      measured.push(
        await Promise.all(
          levels.map((level) =>
            measure(level, { proof: level.scene.proof! }, { pool }, { seed: FIGURES_SEED }),
          ),
        ),
      );
  });
  printTable(`The campaign, measured with seed ${FIGURES_SEED}`, [
    ['Episode', 'Least forgiveness', 'Mean forgiveness', 'Random player wins', 'Difficulty by thirds'],
    ...measured.map((levels, index) => [
      episodes[index]!.name,
      percent(Math.min(...levels.map(({ forgiveness }) => forgiveness))),
      percent(mean(levels.map(({ forgiveness }) => forgiveness))),
      `${(100 * mean(levels.map(({ randomWinRate }) => randomWinRate))).toFixed(1)}%`,
      thirdsOf(levels)
        .map((third) => third.toFixed(1))
        .join(', '),
    ]),
  ]);
  for (const [target, met] of Object.entries(targetsOf(measured))) printVerdict(target, met);
}
