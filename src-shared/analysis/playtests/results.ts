import { mean } from '../../math/scalar.ts';
import { playedLevel, playerLabel } from '../../model/playtest.ts';
import { plural } from '../../model/problem.ts';
import type { Level, PlaytestAttempt } from '../../model/scene.ts';
import { HARDEST } from '../difficulty.ts';
import { proofFreshness } from '../proof.ts';
import { versionKey, type CheckedPlaytest, type TestedLevel } from './check.ts';

/** With fewer players than this, one of them moves a level's figures by two points or more. */
export const ENOUGH_PLAYERS = 5;

/** What one player did in one level. */
export interface PlayerResult {
  id: string;
  name: string;
  /** On the level as it is now. Each has been replayed. */
  attempts: PlaytestAttempt[];
  /** On other versions of it. What they say of their own outcome cannot be checked. */
  older: PlaytestAttempt[];
  /** The number of the first winning attempt, from 1. Null if there is none. */
  firstWin: number | null;
  skipped: boolean;
  rating: number | undefined;
  comment: string;
  /** The rating and the comment are about another version. */
  saidOfOlder: boolean;
}

/** The figures count only the level as it is now. */
export interface LevelResults {
  /** Everyone who played any version, skipped it or said something of it. */
  everyone: PlayerResult[];
  players: number;
  attempts: number;
  wins: number;
  olderAttempts: number;
  /** The mean number of attempts up to the first win, among those who won. */
  attemptsToWin: number | null;
  /** Those who tried, and never won. */
  gaveUp: PlayerResult[];
  rating: number | null;
  /** On the bot's scale: 0 if all win at once, 5 if all win at the second attempt, and 10 if nobody wins. */
  difficulty: number | null;
}

function resultOf(
  { playtest, checked }: CheckedPlaytest,
  { key, fingerprint }: TestedLevel,
): PlayerResult | [] {
  const played = playedLevel(playtest, key);
  if (!played) return [];
  const isChecked = checked.includes(versionKey(key, fingerprint));
  const attempts = played.attempts.filter((attempt) => isChecked && attempt.fingerprint === fingerprint);
  const saidOfOlder = played.fingerprint !== undefined && played.fingerprint !== fingerprint;
  return {
    id: playtest.player,
    name: playerLabel(playtest),
    attempts,
    older: played.attempts.filter((attempt) => attempt.fingerprint !== fingerprint),
    firstWin: attempts.findIndex(({ outcome }) => outcome === 'won') + 1 || null,
    skipped: played.skipped === true && !saidOfOlder,
    rating: played.rating,
    comment: played.comment?.trim() ?? '',
    saidOfOlder,
  };
}

const meanOrNull = (values: number[]): number | null => (values.length > 0 ? mean(values) : null);

export function resultsOf(playtests: CheckedPlaytest[], tested: TestedLevel): LevelResults {
  const everyone = playtests.flatMap((playtest) => resultOf(playtest, tested));
  const players = everyone.filter(({ attempts }) => attempts.length > 0);
  const attempts = players.flatMap((player) => player.attempts);
  return {
    everyone,
    players: players.length,
    attempts: attempts.length,
    wins: attempts.filter(({ outcome }) => outcome === 'won').length,
    olderAttempts: everyone.flatMap(({ older }) => older).length,
    attemptsToWin: meanOrNull(players.flatMap(({ firstWin }) => firstWin ?? [])),
    gaveUp: players.filter(({ firstWin }) => firstWin === null),
    rating: meanOrNull(everyone.flatMap(({ rating, saidOfOlder }) => (saidOfOlder ? [] : (rating ?? [])))),
    difficulty: meanOrNull(players.map(({ firstWin }) => HARDEST * (1 - 1 / (firstWin ?? Infinity)))),
  };
}

/** Null with enough players. */
export function tooFewText(players: number): string | null {
  if (players >= ENOUGH_PLAYERS) return null;
  return `${plural(players, 'player')} ${players === 1 ? 'is' : 'are'} too few to conclude anything. Look for ${ENOUGH_PLAYERS} or more.`;
}

/** Whether a win scores more than the level's proof, or the level has no current proof. */
export function beatsProof(
  { outcome, score }: Pick<PlaytestAttempt, 'outcome' | 'score'>,
  level: Level,
): boolean {
  return outcome === 'won' && (proofFreshness(level) !== 'current' || score > level.scene.proof!.score);
}

/** The names of the levels that were played and are no longer in the pack. */
export function missingLevels(playtests: CheckedPlaytest[], levels: TestedLevel[]): string[] {
  const keys = new Set(levels.map(({ key }) => key));
  const missing = playtests.flatMap(({ playtest }) =>
    playtest.levels.filter(({ level }) => !keys.has(level)),
  );
  return [...new Set(missing.map(({ name, level }) => name || level))];
}
