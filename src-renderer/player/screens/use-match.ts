import { useEffect, useEffectEvent, useRef, useState, type RefObject } from 'react';
import { messageOf } from '../../../src-shared/model/problem.ts';
import { useGame, type Game } from '../context.ts';
import { attemptRecorder } from '../playtest/record-attempt.ts';
import type { Stop } from '../progress/course.ts';
import { withLessons, withResult, withTry } from '../progress/progress.ts';
import { runFrames } from '../stage/frame-loop.ts';
import { Match, type MatchSetting, type MatchStatus } from '../stage/match.ts';
import { listenToPointer } from '../stage/pointer.ts';
import { lessonsFor } from './lessons.ts';

/** Saves progress as soon as it is earned, so that leaving before the result panel shows loses nothing. */
function keepScore(
  { saves, words }: Pick<Game, 'saves' | 'words'>,
  { level, isGame }: Stop,
  before: MatchStatus,
  { shotsFired, ending }: MatchStatus,
): void {
  const fired = shotsFired > before.shotsFired ? before.nextBird : null;
  if (fired) saves.update((progress) => withLessons(progress, lessonsFor(fired, progress.learnt, words)));
  if (!isGame || !ending || before.ending) return;
  const { stars, score } = ending;
  saves.update((progress) => withResult(progress, { level: level.key, stars, score, time: Date.now() }));
}

interface Playing {
  match: RefObject<Match | null>;
  /** Null until the first frame. */
  status: MatchStatus | null;
  /** Why the level cannot go on. */
  fault: string | null;
  /** In a playtest, notes the attempt as it stands. */
  noteAttempt: () => void;
}

/** Plays a level on a canvas for as long as the component lives. */
export function useMatch(
  canvas: RefObject<HTMLCanvasElement | null>,
  stop: Stop,
  kind: MatchSetting['kind'],
  paused: boolean,
): Playing {
  const { pack, words, saves, playtest, speaker, isMotionReduced, onEnding } = useGame();
  const match = useRef<Match>(null);
  const record = useRef<() => void>(null);
  const [status, setStatus] = useState<MatchStatus | null>(null);
  const [fault, setFault] = useState<string | null>(null);
  const isPaused = useEffectEvent(() => paused);

  useEffect(() => {
    const over = new AbortController();
    const onError = (error: unknown): void => {
      record.current = null;
      setFault(messageOf(error));
    };
    try {
      const started = (match.current = new Match({ stop, kind, book: pack.book, speaker, isMotionReduced }));
      record.current =
        playtest && stop.isGame && kind !== 'solution' ? attemptRecorder(playtest, started) : null;
      addEventListener('pagehide', () => record.current?.(), { signal: over.signal });
      let before = started.status;
      const onStatus = (now: MatchStatus): void => {
        if (kind !== 'solution') keepScore({ saves, words }, stop, before, now);
        if (now.ending && !before.ending && kind !== 'solution') onEnding?.(stop.level, now.ending);
        if (now.ending) {
          record.current?.();
          record.current = null;
        }
        setStatus((before = now));
      };
      listenToPointer(canvas.current!, started, over.signal);
      runFrames(canvas.current!, started, { isPaused: () => isPaused(), onStatus, onError }, over.signal);
    } catch (error) {
      onError(error);
    }
    if (!stop.isGame) saves.update((progress) => withTry(progress, stop.level.key));
    return () => {
      over.abort();
      record.current?.();
      // Such a game never ends in a loss, so giving it up is what counts towards the solution.
      if (match.current?.status.orders.stranded)
        saves.update((progress) => withTry(progress, stop.level.key));
      match.current?.free();
      match.current = null;
    };
  }, [canvas, stop, kind, pack, words, saves, playtest, speaker, isMotionReduced, onEnding]);

  return { match, status, fault, noteAttempt: () => record.current?.() };
}
