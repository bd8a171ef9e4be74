import { withWorkers } from '../../src-main/workers/thread-pool.ts';
import { balance, BALANCE_STEP, type Suggestion } from '../../src-shared/analysis/balance/balance.ts';
import { searchForWin } from '../../src-shared/analysis/bot/search.ts';
import { difficultyOf, measure } from '../../src-shared/analysis/difficulty.ts';
import { verifyLevel } from '../../src-shared/analysis/gate.ts';
import type { Work } from '../../src-shared/analysis/pool.ts';
import { storedFigures } from '../../src-shared/analysis/stored-figures.ts';
import type { Level } from '../../src-shared/model/scene.ts';
import { blueprintOf } from '../../src-shared/sim/blueprint.ts';
import { loadCampaign } from '../support/campaign.ts';
import { median, percentile, printTable, printVerdict } from './report.ts';

/** Balance chooses by the samples of seed 0, and never sees these. */
const FRESH_SEED = 4242;

const LEVELS = 20;

/** The shots of the fresh search for a win with one bird. */
const FRESH_SHOTS = 200;

/** Levels are asked to go each way in turn, unless that would leave this range. */
const RANGE = { least: 1.5, most: 9 };

async function timed(level: Level, request: Parameters<typeof balance>[1], work: Work) {
  const started = performance.now();
  const found = await balance(level, request, work);
  const seconds = (performance.now() - started) / 1000;
  const suggestions = found.result === 'suggested' ? found.suggestions : [];
  for (const suggestion of suggestions) {
    const { failures } = await verifyLevel(suggestion.level, work);
    if (failures.length > 0)
      throw new Error(`${level.scene.name}: ${suggestion.summary} ${failures.join(' ')}`);
  }
  return { suggestions, seconds };
}

/** The place of the first suggestion that passes, or -1. */
async function firstThat(suggestions: Suggestion[], passes: (level: Level) => Promise<boolean>) {
  for (const [index, { level }] of suggestions.entries()) if (await passes(level)) return index;
  return -1;
}

function summary(name: string, results: { place: number; seconds: number; offered: number }[]) {
  const times = results.map(({ seconds }) => seconds);
  const count = (test: (place: number) => boolean) => results.filter(({ place }) => test(place)).length;
  const row = [name, results.length, count((place) => place === 0), count((place) => place >= 0)];
  return {
    row: [
      ...row,
      median(results.map(({ offered }) => offered)),
      median(times).toFixed(1),
      percentile(times, 0.9).toFixed(1),
    ],
    share: count((place) => place >= 0) / results.length,
    seconds: median(times),
  };
}

async function moveDifficulty(levels: Level[], work: Work) {
  const results = [];
  for (const [index, level] of levels.entries()) {
    const from = difficultyOf(storedFigures(level)!);
    const ways = index % 2 === 0 ? [1, -1] : [-1, 1];
    const target = ways
      .map((way) => from + way * BALANCE_STEP)
      .find((to) => to >= RANGE.least && to <= RANGE.most)!;
    const { suggestions, seconds } = await timed(level, target, work);
    const place = await firstThat(suggestions, async (changed) => {
      const fresh = await measure(changed, { proof: changed.scene.proof! }, work, { seed: FRESH_SEED });
      return Math.round(10 * Math.abs(difficultyOf(fresh) - target)) <= 10;
    });
    results.push({ place, seconds, offered: suggestions.length });
  }
  return summary(`Move it by ${BALANCE_STEP}`, results);
}

async function removeCheapWins(levels: Level[], work: Work) {
  const results = [];
  for (const level of levels) {
    const { suggestions, seconds } = await timed(level, 'no_cheap_win', work);
    const place = await firstThat(suggestions, async (changed) => {
      const options = { budget: FRESH_SHOTS, hint: [], mostBirds: 1, seed: FRESH_SEED, polish: 0 };
      return (await searchForWin(blueprintOf(changed), options, work)).wins.length === 0;
    });
    results.push({ place, seconds, offered: suggestions.length });
  }
  return summary('No cheap win', results);
}

export async function run() {
  const levels = (await loadCampaign()).flatMap((episode) => episode.levels);
  // Balance was tuned on the levels in between.
  const spread = levels.filter((_, index) => index % 3 === 1).slice(0, LEVELS);
  const cheap = levels.filter(({ scene }) => scene.proof!.shots.length === 1);
  const [moved, removed] = await withWorkers(undefined, async (pool) => [
    await moveDifficulty(spread, { pool }),
    await removeCheapWins(cheap, { pool }),
  ]);
  printTable('Balance on the campaign, judged on fresh samples', [
    [
      'Asked to',
      'Levels',
      'The first suggestion holds',
      'Some suggestion holds',
      'Suggestions, median',
      'Median, s',
      '90th percentile',
    ],
    moved!.row,
    removed!.row,
  ]);
  printVerdict('80% get a suggestion that lands within 1', moved!.share >= 0.8);
  printVerdict('in a median under 20 s', moved!.seconds < 20);
  printVerdict('80% lose their one-shot win and stay winnable', removed!.share >= 0.8);
}
