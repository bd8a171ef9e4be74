import { generateLevel } from '../../src-shared/analysis/generate/generate.ts';
import { DEFAULT_REQUEST, DIFFICULTIES } from '../../src-shared/analysis/generate/request.ts';
import { ASSETS } from '../support/levels.ts';
import { importReleased, RELEASE, withBothPools } from './release.ts';
import { median, millisecondsFor, printTable, printVerdict } from './report.ts';

const SEEDS = 7;
const kit = { assets: ASSETS, tuning: {} };
const seconds = (milliseconds: number) => (milliseconds / 1000).toFixed(1);

export async function run() {
  const old = await importReleased<{ generateLevel: typeof generateLevel }>('analysis/generate/generate.ts');
  const all = { now: [] as number[], before: [] as number[] };
  const rows: (string | number)[][] = [];
  await withBothPools(async ({ released, today }) => {
    for (const difficulty of DIFFICULTIES) {
      const [now, before]: [number[], number[]] = [[], []];
      let [made, balanced] = [0, 0];
      for (let seed = 101; seed < 101 + SEEDS; seed++) {
        const request = { ...DEFAULT_REQUEST, difficulty, seed };
        const started = performance.now();
        const level = await generateLevel(request, kit, { pool: today });
        now.push(performance.now() - started);
        if (level.result === 'made') made++;
        if (level.result === 'made' && level.edits > 0) balanced++;
        before.push(await millisecondsFor(() => old.generateLevel(request, kit, { pool: released })));
        console.error(
          `  ${difficulty} ${seed}: ${seconds(now.at(-1)!)} s, and ${seconds(before.at(-1)!)} s at ${RELEASE}`,
        );
      }
      all.now.push(...now);
      all.before.push(...before);
      rows.push([
        difficulty,
        `${made} of ${SEEDS}`,
        balanced,
        ...[median(now), Math.max(...now), median(before)].map(seconds),
      ]);
    }
  });
  printTable('Seconds for a settled, proved level, rejected layouts included, with warm workers', [
    ['Asked for', 'Made', 'By Balance', 'Median', 'Longest', `Median at ${RELEASE}`],
    ...rows,
  ]);
  const [now, before] = [median(all.now), median(all.before)];
  printVerdict(`a median under 5 s (it is ${seconds(now)} s over all)`, now < 5000);
  printVerdict(
    `a median 3× less than the ${seconds(before)} s at ${RELEASE} (${(before / now).toFixed(2)}×)`,
    before >= 3 * now,
  );
}
