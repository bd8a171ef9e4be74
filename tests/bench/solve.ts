import { join } from 'node:path';
import { withWorkers } from '../../src-main/workers/thread-pool.ts';
import { percent } from '../../src-shared/analysis/difficulty.ts';
import { FORGIVENESS_REPLAYS, forgivenessOf } from '../../src-shared/analysis/forgiveness.ts';
import { mean } from '../../src-shared/math/scalar.ts';
import { blueprintOf } from '../../src-shared/sim/blueprint.ts';
import { BIN, topple } from '../support/cli.ts';
import { putLevel, scratchFolder } from '../support/files.ts';
import { hasPublicLevels, LEVEL_SETS, NO_PUBLIC_LEVELS, settledLevels } from '../support/science-birds.ts';
import { RELEASE, releasedBin } from './release.ts';
import { median, percentile, printTable, printVerdict } from './report.ts';

/** Neither version chooses its win by these aiming errors. */
const FRESH_SEED = 4242;

interface Answer {
  seconds: number;
  /** Null with no win. */
  forgiveness: number | null;
}

export async function run() {
  if (!hasPublicLevels) return console.log(`\nThe whole answer is skipped: ${NO_PUBLIC_LEVELS}`);
  const bins = { Topple: BIN, [`At ${RELEASE}`]: releasedBin() };
  const answers = await withWorkers(undefined, async (pool) => {
    const all: Answer[][] = [[], []];
    for (const { level } of await settledLevels(LEVEL_SETS['Sound set'], { pool })) {
      const file = putLevel(join(scratchFolder(), 'level.scene'), level);
      for (const [column, bin] of Object.values(bins).entries()) {
        const started = performance.now();
        const { result, shots } = JSON.parse(topple(['solve', file, '--json'], {}, bin).stdout);
        const seconds = (performance.now() - started) / 1000;
        const forgiveness =
          result === 'won'
            ? await forgivenessOf(blueprintOf(level), shots, { pool }, FORGIVENESS_REPLAYS, FRESH_SEED)
            : null;
        all[column]!.push({ seconds, forgiveness });
      }
    }
    return all;
  });
  const [now, before] = answers.map((each) => {
    const [times, shares] = [
      each.map(({ seconds }) => seconds),
      each.flatMap(({ forgiveness }) => forgiveness ?? []),
    ];
    return { times, wins: shares.length, forgiveness: mean(shares) };
  });
  printTable('topple solve on the settled sound set, with no earlier proof: seconds with start-up', [
    ['', 'Won', 'Median', '90th percentile', 'Mean forgiveness, on fresh samples'],
    ...[now!, before!].map(({ times, wins, forgiveness }, row) => [
      Object.keys(bins)[row]!,
      `${wins} of ${times.length}`,
      median(times).toFixed(1),
      percentile(times, 0.9).toFixed(1),
      percent(forgiveness),
    ]),
  ]);
  const lead = median(before!.times) / median(now!.times);
  printVerdict(`a median 3× less than at ${RELEASE} (${lead.toFixed(2)}×)`, lead >= 3);
  printVerdict(
    'as many wins, and no lower forgiveness',
    now!.wins >= before!.wins && now!.forgiveness >= before!.forgiveness,
  );
}
