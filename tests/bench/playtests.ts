import { withWorkers } from '../../src-main/workers/thread-pool.ts';
import { readPlaytest } from '../../src-main/documents/playtest.ts';
import { checkPlaytest, testedLevels } from '../../src-shared/analysis/playtests/check.ts';
import { partOf, type Work } from '../../src-shared/analysis/pool.ts';
import type { Manifest } from '../../src-shared/model/scene.ts';
import { blueprintOf } from '../../src-shared/sim/blueprint.ts';
import { loadPhysics } from '../../src-shared/sim/run.ts';
import { loadCampaign } from '../support/campaign.ts';
import { scriptedGames, scriptedLevel, scriptedPlaytest } from '../support/playtests.ts';
import { median, millisecondsFor, printTable, printVerdict } from './report.ts';

const [PLAYERS, LEVELS, ATTEMPTS] = [20, 10, 5];

export async function run() {
  await loadPhysics();
  const levels = (await loadCampaign())
    .flatMap((episode) => episode.levels)
    .filter((_, place) => place % 6 === 0)
    .slice(0, LEVELS);
  // Every player makes the same attempts, which costs as much to check and far less to script.
  const played = levels.map((level, seed) =>
    scriptedLevel(level, scriptedGames(level, seed, ATTEMPTS - 2, 2)),
  );
  const files = Array.from({ length: PLAYERS }, (_, player) =>
    Buffer.from(JSON.stringify(scriptedPlaytest('Pack', `${player}`, played))),
  );
  const games = levels.flatMap((level, place) =>
    played[place]!.attempts.map(({ shots }) => ({ blueprint: blueprintOf(level), shots })),
  );
  const tested = testedLevels(levels, (file) => levels.find((level) => level.file === file));
  const check = (file: Buffer, work: Work) =>
    checkPlaytest(
      { playtest: readPlaytest(file, 'file', { name: 'Pack' } as Manifest), checked: [] },
      tested,
      work,
    );

  await withWorkers(undefined, async (pool) => {
    const replayAll = () => Promise.all(games.map((game) => pool.run('replay', game)));
    await replayAll();
    let [checking, bare, reports] = [0, 0, 0];
    for (const file of files) {
      checking += await millisecondsFor(() => check(file, { pool, onProgress: () => reports++ }));
      bare += await millisecondsFor(replayAll);
    }
    const cancels: number[] = [];
    for (const after of [50, 150, 250]) {
      const { work, cancel } = partOf({ pool });
      const stopped = check(files[0]!, work).catch(() => {});
      await new Promise((resolve) => setTimeout(resolve, after));
      cancel();
      cancels.push(await millisecondsFor(() => stopped));
    }
    printTable(`${PLAYERS * games.length} attempts by scripted players, in ${PLAYERS} files`, [
      ['Read and checked, s', 'Bare replays, s', 'Progress reports', 'A cancel, ms'],
      [(checking / 1000).toFixed(1), (bare / 1000).toFixed(1), reports, median(cancels).toFixed(1)],
    ]);
    printVerdict(`at most 1.2× the bare replays (${(checking / bare).toFixed(2)}×)`, checking <= 1.2 * bare);
  });
}
