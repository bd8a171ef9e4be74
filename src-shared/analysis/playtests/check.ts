import pMap from 'p-map';
import { progressKeys } from '../../model/manifest.ts';
import { plural } from '../../model/problem.ts';
import type { Level, LevelEntry, Playtest, PlaytestAttempt } from '../../model/scene.ts';
import { blueprintOf, type Blueprint } from '../../sim/blueprint.ts';
import { fingerprintOf } from '../fingerprint.ts';
import type { Work } from '../pool.ts';

/** A level as playtests know it. */
export interface TestedLevel {
  file: string;
  key: string;
  fingerprint: string;
  level: Level;
}

/** A playtest whose attempts have been replayed, as far as the levels are still as they were played. */
export interface CheckedPlaytest {
  playtest: Playtest;
  /** The `versionKey` of each version of a level whose attempts replayed as the file says. */
  checked: string[];
}

export function versionKey(key: string, fingerprint: string): string {
  return `${fingerprint} ${key}`;
}

const fingerprints = new WeakMap<Level, string>();

/** Gives each level the key that an export gives it. Drafts come last, since an export leaves them out. */
export function testedLevels(
  entries: LevelEntry[],
  levelOf: (file: string) => Level | undefined,
): TestedLevel[] {
  const keyOf = progressKeys();
  return entries
    .toSorted((a, b) => Number(a.draft ?? false) - Number(b.draft ?? false))
    .flatMap(({ file }) => {
      const level = levelOf(file);
      if (!level) return [];
      if (!fingerprints.has(level)) fingerprints.set(level, fingerprintOf(level));
      return { file, key: keyOf(level.scene, file), fingerprint: fingerprints.get(level)!, level };
    });
}

interface Claim {
  attempt: PlaytestAttempt;
  /** From 1, among the player's attempts at the level. */
  number: number;
  tested: TestedLevel;
}

/** The attempts that were made on the levels as they are now, and have not been replayed yet. */
export function uncheckedAttempts({ playtest, checked }: CheckedPlaytest, levels: TestedLevel[]): Claim[] {
  const [byKey, known] = [new Map(levels.map((tested) => [tested.key, tested])), new Set(checked)];
  return playtest.levels.flatMap(({ level, attempts }) => {
    const tested = byKey.get(level);
    if (!tested || known.has(versionKey(level, tested.fingerprint))) return [];
    return attempts.flatMap((attempt, index) =>
      attempt.fingerprint === tested.fingerprint ? { attempt, number: index + 1, tested } : [],
    );
  });
}

/** What is untrue of an attempt, or null. */
async function untruthOf(attempt: PlaytestAttempt, blueprint: Blueprint, work: Work): Promise<string | null> {
  const { shots, orders, ticks, outcome } = attempt;
  const replay = await work.pool.run('replayFor', { blueprint, shots, orders, ticks }, work.signal);
  if (outcome === 'won' && replay.outcome !== 'won') return 'is said to win, but its shots do not';
  if (replay.outcome !== null && replay.outcome !== outcome)
    return `is ${replay.outcome} when it is replayed`;
  if (replay.score !== attempt.score) return `is said to score ${attempt.score}, but scores ${replay.score}`;
  const isSame =
    replay.hash === attempt.hash && replay.ticks === ticks && replay.shots.length === shots.length;
  return isSame ? null : 'ends in another state than the file says';
}

export class Falsified extends Error {}

/** Replays the attempts that can be checked. Throws `Falsified`, with the first that is untrue, if any is. */
export async function checkPlaytest(
  given: CheckedPlaytest,
  levels: TestedLevel[],
  work: Work,
): Promise<CheckedPlaytest> {
  const claims = uncheckedAttempts(given, levels);
  const played = [...new Set(claims.map(({ tested }) => tested))];
  const blueprints = new Map(played.map((tested) => [tested, blueprintOf(tested.level)]));
  let [done, isUntrue] = [0, false];
  const check = async ({ attempt, tested }: Claim): Promise<string | null> => {
    const untruth = isUntrue ? null : await untruthOf(attempt, blueprints.get(tested)!, work);
    isUntrue ||= untruth !== null;
    work.onProgress?.({
      label: `Replayed ${++done} of ${plural(claims.length, 'attempt')}`,
      share: done / claims.length,
    });
    return untruth;
  };
  const untruths = await pMap(claims, check, { concurrency: 2 * work.pool.size });
  const first = untruths.findIndex((untruth) => untruth !== null);
  if (first >= 0) {
    const { number, tested } = claims[first]!;
    throw new Falsified(
      `Attempt ${number} at “${tested.level.scene.name}” ${untruths[first]}. The file was changed after it was saved.`,
    );
  }
  const checked = [...given.checked, ...played.map(({ key, fingerprint }) => versionKey(key, fingerprint))];
  return { ...given, checked };
}
