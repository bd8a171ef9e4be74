import type { Playtest, PlaytestLevel } from './scene.ts';

export const PLAYTEST_KIND = 'topple-playtest';
export const PLAYTEST_EXTENSION = '.playtest';

/** All but the size of the file are in the schema too. */
export const PLAYTEST_LIMITS = {
  fileBytes: 4 * 1024 * 1024,
  name: 60,
  comment: 2000,
  attempts: 1000,
  ticks: 216_000,
  rating: 5,
} as const;

/** A mail program or a browser may add an extension of its own. */
export function isPlaytestFile(name: string): boolean {
  return /\.playtest(\.(txt|json))?$/i.test(name);
}

export function newPlaytest(
  pack: { key: string; name: string },
  player: string,
  scripted: boolean,
): Playtest {
  return {
    version: '1.0',
    kind: PLAYTEST_KIND,
    pack: pack.key,
    pack_name: pack.name,
    player,
    ...(scripted && { scripted }),
    revision: 0,
    levels: [],
  };
}

export function playedLevel({ levels }: Playtest, key: string): PlaytestLevel | undefined {
  return levels.find(({ level }) => level === key);
}

/** Changes what a playtest holds of one level, which is added if need be. */
export function withPlayedLevel(
  playtest: Playtest,
  { key, name }: { key: string; name: string },
  change: (before: PlaytestLevel) => Partial<PlaytestLevel>,
): Playtest {
  const known = playedLevel(playtest, key);
  const before = known ?? { level: key, name, attempts: [] };
  const after = { ...before, ...change(before), name };
  const { levels } = playtest;
  return { ...playtest, levels: known ? levels.with(levels.indexOf(known), after) : [...levels, after] };
}

export function playerLabel({ name, player, scripted }: Playtest): string {
  return (name?.trim() || `Player ${player.slice(0, 4)}`) + (scripted ? ' (scripted)' : '');
}

/** Whether a file adds nothing to one that is already known. */
export function isCoveredBy(playtest: Playtest, known: Playtest): boolean {
  return known.player === playtest.player && known.revision >= playtest.revision;
}
