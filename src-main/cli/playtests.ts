import { difficultyOf } from '../../src-shared/analysis/difficulty.ts';
import {
  checkPlaytest,
  Falsified,
  testedLevels,
  type CheckedPlaytest,
  type TestedLevel,
} from '../../src-shared/analysis/playtests/check.ts';
import {
  ENOUGH_PLAYERS,
  missingLevels,
  resultsOf,
  tooFewText,
  type LevelResults,
} from '../../src-shared/analysis/playtests/results.ts';
import type { Work } from '../../src-shared/analysis/pool.ts';
import { storedFigures } from '../../src-shared/analysis/stored-figures.ts';
import { round3 } from '../../src-shared/math/scalar.ts';
import { entriesOf } from '../../src-shared/model/manifest.ts';
import { nameSome } from '../../src-shared/model/naming.ts';
import { isCoveredBy } from '../../src-shared/model/playtest.ts';
import { messageOf, plural } from '../../src-shared/model/problem.ts';
import type { Manifest } from '../../src-shared/model/scene.ts';
import { blueprintOf } from '../../src-shared/sim/blueprint.ts';
import { readPlaytest } from '../documents/playtest.ts';
import { readBytes } from '../files/bytes.ts';
import { loadAllLevels } from '../project/all-levels.ts';
import { Project } from '../project/project.ts';
import { withWorkers } from '../workers/thread-pool.ts';
import { EXIT, warn, type CommandDefinition } from './command.ts';
import { printable } from './printable.ts';
import { showProgress } from './progress.ts';

interface Read {
  playtests: CheckedPlaytest[];
  rejected: { file: string; error: string }[];
}

async function readAll(
  files: string[],
  manifest: Manifest,
  levels: TestedLevel[],
  work: Work,
): Promise<Read> {
  const [byPlayer, rejected] = [new Map<string, CheckedPlaytest>(), [] as Read['rejected']];
  for (const [index, file] of files.entries()) {
    const onProgress: Work['onProgress'] = ({ label, share }) =>
      showProgress({ label: `${file}: ${label}`, share: (index + share) / files.length });
    try {
      const playtest = readPlaytest(await readBytes(file), file, manifest);
      // Even a repeat is replayed, so that a falsified copy is refused in whichever order the files come.
      const checked = await checkPlaytest({ playtest, checked: [] }, levels, { ...work, onProgress });
      const known = byPlayer.get(playtest.player);
      if (!known || !isCoveredBy(playtest, known.playtest)) byPlayer.set(playtest.player, checked);
    } catch (error) {
      rejected.push({
        file,
        error: error instanceof Falsified ? `${file}: ${error.message}` : messageOf(error),
      });
    }
  }
  return { playtests: [...byPlayer.values()], rejected };
}

/** How many of the attempts at older versions win the level as it is now. */
async function olderWins(
  { everyone }: LevelResults,
  { level }: TestedLevel,
  { pool }: Work,
): Promise<number> {
  const older = everyone.flatMap((player) => player.older);
  if (older.length === 0) return 0;
  const blueprint = blueprintOf(level);
  const games = await Promise.all(
    older.map(({ shots, orders }) => pool.run('birdsToWin', { blueprint, shots, orders })),
  );
  return games.filter((birds) => birds !== null).length;
}

interface Row {
  tested: TestedLevel;
  results: LevelResults;
  olderWins: number;
}

function jsonOf({ tested: { file, level }, results, olderWins: winsNow }: Row): object {
  const figures = storedFigures(level);
  const rounded = (value: number | null): number | null => value && round3(value);
  return {
    file,
    players: results.players,
    attempts: results.attempts,
    wins: results.wins,
    attempts_to_first_win: rounded(results.attemptsToWin),
    gave_up: results.gaveUp.map(({ name }) => name),
    skipped: results.everyone.flatMap(({ name, skipped }) => (skipped ? name : [])),
    rating: rounded(results.rating),
    comments: results.everyone.flatMap(({ name, comment, saidOfOlder }) =>
      comment ? { player: name, text: comment, older_version: saidOfOlder } : [],
    ),
    difficulty: rounded(results.difficulty),
    bot_difficulty: figures ? difficultyOf(figures) : null,
    enough_players: results.players >= ENOUGH_PLAYERS,
    older_attempts: results.olderAttempts,
    older_attempts_that_win_now: winsNow,
  };
}

function linesOf({ tested, results, olderWins: winsNow }: Row): string[] {
  const { players, attempts, wins, attemptsToWin, gaveUp, rating, olderAttempts, everyone } = results;
  if (everyone.length === 0) return [];
  const details = [
    attemptsToWin !== null && `Attempts to the first win: ${attemptsToWin.toFixed(1)}.`,
    gaveUp.length > 0 && `Gave up: ${nameSome(gaveUp.map(({ name }) => name))}.`,
    rating !== null && `Rated ${rating.toFixed(1)} of 5.`,
    olderAttempts > 0 && `${plural(olderAttempts, 'attempt')} at an older version; ${winsNow} would win now.`,
    ...everyone.map(
      ({ name, comment, saidOfOlder }) =>
        comment && `${name}${saidOfOlder ? ', of an older version' : ''}: “${comment}”`,
    ),
    players > 0 && tooFewText(players),
  ];
  return [
    `${tested.file}: ${plural(players, 'player')}, ${plural(attempts, 'attempt')}, ${plural(wins, 'win')}`,
    ...details.flatMap((detail) => (detail ? `  ${printable(detail)}` : [])),
  ];
}

export const playtestsCommand: CommandDefinition = (program, finish) => {
  program
    .command('playtests')
    .description("check players' playtest files by replaying them, and sum them up for each level")
    .argument('<dir>', 'the project')
    .argument('<file...>', 'the files that players saved from a playtest export')
    .action(async (dir: string, files: string[]) => {
      const { manifest, levels, unreadable } = await loadAllLevels(await Project.open(dir));
      const order = [...levels.keys()];
      const tested = testedLevels(entriesOf(manifest), (file) => levels.get(file)).sort(
        (a, b) => order.indexOf(a.file) - order.indexOf(b.file),
      );
      const { playtests, rejected, rows } = await withWorkers(undefined, async (pool) => {
        const read = await readAll(files, manifest, tested, { pool });
        const summing = tested.map(async (each): Promise<Row> => {
          const results = resultsOf(read.playtests, each);
          return { tested: each, results, olderWins: await olderWins(results, each, { pool }) };
        });
        return { ...read, rows: await Promise.all(summing) };
      });
      const missing = missingLevels(playtests, tested);
      warn([
        ...unreadable,
        ...missing.map((name) => printable(`“${name}” was played, but is not in the pack.`)),
      ]);
      for (const { error } of rejected) process.stderr.write(`error: ${printable(error)}\n`);
      const counted = `Read ${files.length - rejected.length} of ${plural(files.length, 'file')}, from ${plural(playtests.length, 'player')}.`;
      finish({
        exit: rejected.length > 0 ? EXIT.badInput : EXIT.done,
        json: { ok: rejected.length === 0, players: playtests.length, levels: rows.map(jsonOf), rejected },
        lines: [...rows.flatMap(linesOf), counted],
      });
    });
};
