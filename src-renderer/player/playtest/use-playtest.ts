import { useEffect, useEffectEvent, useSyncExternalStore, type RefObject } from 'react';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import { PLAYTEST_LIMITS, withPlayedLevel } from '../../../src-shared/model/playtest.ts';
import type { Playtest, PlaytestLevel } from '../../../src-shared/model/scene.ts';
import { useGame } from '../context.ts';
import type { Stop } from '../progress/course.ts';
import type { Match } from '../stage/match.ts';
import type { PlaytestLog } from './log.ts';

export function usePlaytest(log: PlaytestLog): Playtest {
  return useSyncExternalStore(log.subscribe, log.current);
}

/** Notes what the player says of a level. What they said of another version of it is dropped, but for the comment. */
export function noteOpinion(
  log: PlaytestLog,
  { level }: Stop,
  opinion: Pick<PlaytestLevel, 'rating' | 'comment' | 'skipped'>,
): void {
  const fingerprint = fingerprintOf(level);
  log.update((playtest) =>
    withPlayedLevel(playtest, { key: level.key, name: level.scene.name }, (before) => ({
      ...(before.fingerprint !== fingerprint && { rating: undefined, skipped: undefined }),
      ...opinion,
      fingerprint,
    })),
  );
}

const LOOK_EVERY_MS = 10_000;

/** In a playtest, starts a level again once it has stood open for half as long as an attempt may last. */
export function useFreshAttempt(match: RefObject<Match | null>, restart: () => void): void {
  const { playtest } = useGame();
  const look = useEffectEvent(() => {
    const session = match.current?.session;
    if (session && !session.result && session.run.tick > PLAYTEST_LIMITS.ticks / 2) restart();
  });
  useEffect(() => {
    const timer = playtest && setInterval(() => look(), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [playtest]);
}
