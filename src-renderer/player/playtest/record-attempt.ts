import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import { attemptOf, type Attempt } from '../../../src-shared/analysis/jobs/play.ts';
import { PLAYTEST_LIMITS, withPlayedLevel } from '../../../src-shared/model/playtest.ts';
import type { PlaytestAttempt } from '../../../src-shared/model/scene.ts';
import { withRun } from '../../../src-shared/sim/run.ts';
import type { Match } from '../stage/match.ts';
import type { PlaytestLog } from './log.ts';

/** An input is replayed as part of the tick after it, so an undecided game is taken one tick on. */
function stateOf({ session }: Match): Attempt & { tick: number } {
  return (
    session.result ??
    withRun(session.run.clone(), (copy) => {
      copy.step();
      return { ...attemptOf(copy), tick: copy.tick };
    })
  );
}

/**
 * Returns a function that notes how a match stands. A later call replaces the earlier note, since a page that was
 * hidden may be shown again. A match with no input is no attempt.
 */
export function attemptRecorder(log: PlaytestLog, match: Match): () => void {
  const { level } = match.setting.stop;
  let place: number | undefined;
  return () => {
    const { shots, orders, outcome, score, hash, tick: ticks } = stateOf(match);
    if ((shots.length === 0 && !orders) || ticks > PLAYTEST_LIMITS.ticks) return;
    const attempt: PlaytestAttempt = {
      fingerprint: fingerprintOf(level),
      outcome: outcome ?? (match.status.ending ? 'lost' : 'left'),
      score,
      ticks,
      hash,
      shots,
      ...(orders && { orders }),
    };
    log.update((playtest) =>
      withPlayedLevel(playtest, { key: level.key, name: level.scene.name }, ({ attempts }) => {
        place ??= attempts.length;
        return { attempts: attempts.toSpliced(place, 1, attempt).slice(0, PLAYTEST_LIMITS.attempts) };
      }),
    );
  };
}
