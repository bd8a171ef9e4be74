import type { Level, Material, Shot } from '../../model/scene.ts';
import { blueprintOf, type Blueprint } from '../../sim/blueprint.ts';
import { searchForWin } from '../bot/search.ts';
import { difficultyOf, type DifficultyMetrics } from '../difficulty.ts';
import { FLUKE_BELOW } from '../forgiveness.ts';
import { resultsInOrder, type Work } from '../pool.ts';
import { aimOf, cellsByPass, gridFor } from '../shot-map.ts';
import { Clues } from './clues.ts';
import { birdCount, MOST_EDITS, sentenceOf, type Edit } from './edits.ts';
import { Proposals } from './proposals.ts';
import { rankedBy, Subject } from './subject.ts';
import { standingVariants, type TrialPlan } from './trials.ts';
import { mayChangeBirds, type Variant, type Suggestion } from './variant.ts';

/** The shots that the bot spends on a win with one bird. */
const BOT_SHOTS = 80;

/** The sets of edits to try: `usual` if one has worked by then, and `most` if none has. */
const TRIALS = { usual: 6, most: 12 };

const WANTED = 3;

/** The quick look: the shots that are known to have won, and then the bot's. */
async function quickOneShotWin(blueprint: Blueprint, known: Shot[], work: Work): Promise<Shot | undefined> {
  const tryShot = async (shot: Shot): Promise<Shot | undefined> =>
    (await work.pool.run('birdsToWin', { blueprint, shots: [shot] }, work.signal)) === null
      ? undefined
      : shot;
  for await (const shot of resultsInOrder(known, work, tryShot)) if (shot) return shot;
  const options = { budget: BOT_SHOTS, hint: known.slice(0, 1), mostBirds: 1, polish: 0 };
  return (await searchForWin(blueprint, options, work)).wins[0]?.shots[0];
}

/** Goes through the whole shot map, and stops at its first win. */
async function mappedOneShotWin(blueprint: Blueprint, work: Work): Promise<Shot | undefined> {
  const grid = gridFor(blueprint);
  const cells = cellsByPass(grid);
  const probes = resultsInOrder(cells, work, (cell) =>
    work.pool.run('probeShot', { blueprint, from: null, taps: true, aim: aimOf(grid, cell) }, work.signal),
  );
  let tried = 0;
  for await (const { won, shot } of probes) {
    if (won) return shot;
    work.onProgress?.({ label: 'Mapping the first shot', share: ++tried / cells.length });
  }
  return undefined;
}

/** A first shot that wins by itself, if the bot or the shot map finds one. */
export async function findOneShotWin(
  blueprint: Blueprint,
  known: Shot[],
  work: Work,
): Promise<Shot | undefined> {
  return (await quickOneShotWin(blueprint, known, work)) ?? mappedOneShotWin(blueprint, work);
}

/** The cheap tests come first, since most variants fail one. A one-shot win that turns up is added to `known`. */
async function suggestWithout(variant: Variant, known: Shot[], work: Work): Promise<Suggestion | null> {
  const blueprint = blueprintOf(variant.level);
  const remember = (shot: Shot | undefined): boolean => shot !== undefined && known.unshift(shot) > 0;
  if (remember(await quickOneShotWin(blueprint, known, work))) return null;
  const proved = await variant.prove();
  if (!proved || proved.forgiveness < FLUKE_BELOW) return null;
  const { shots } = proved.luckyWin ?? proved.proof;
  if (shots.length <= 1 || (await variant.luck())(1) > 0) return null;
  if (remember(await mappedOneShotWin(blueprint, work))) return null;
  return variant.suggest(proved, Math.max(birdCount(variant.level), proved.proof.shots.length));
}

/** Suggestions after which no first shot is found to win, with the least changed in difficulty first. */
export async function removeCheapWin(
  level: Level,
  cheap: Shot,
  before: DifficultyMetrics,
  materials: Material[],
  work: Work,
): Promise<Suggestion[]> {
  const clues = await Clues.gather(blueprintOf(level), [cheap], work);
  const proposals = new Proposals(new Subject(level, clues, materials), 'no_cheap_win');
  const known = [cheap, ...clues.wins];
  const found: Suggestion[] = [];
  const nextSet = (trial: number): Edit[] | undefined => {
    if (found.length >= WANTED || trial >= (found.length > 0 ? TRIALS.usual : TRIALS.most)) return undefined;
    const edits = proposals.next();
    return edits && found.some(({ summary }) => summary === sentenceOf(edits)) ? nextSet(trial) : edits;
  };
  const plan: TrialPlan = {
    nextSet,
    mostBirdsWith: (edits) => birdCount(level) + (edits.length < MOST_EDITS && mayChangeBirds(level) ? 1 : 0),
    shareDone: (trial) => (trial + 1) / (Math.max(trial, TRIALS.usual) + 2),
    mostFallen: 2 * TRIALS.most,
  };
  for await (const trial of standingVariants(level, proposals, plan, work)) {
    const suggestion = await suggestWithout(trial.variant, known, trial.work);
    if (suggestion) found.push(suggestion);
  }
  return rankedBy(
    found,
    ({ after, edits }) => -edits.length - Math.abs(difficultyOf(after) - difficultyOf(before)) / 10,
  );
}
