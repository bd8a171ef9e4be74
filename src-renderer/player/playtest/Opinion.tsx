import { Heart } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import { playedLevel, PLAYTEST_LIMITS } from '../../../src-shared/model/playtest.ts';
import { useGame, useWords } from '../context.ts';
import type { Stop } from '../progress/course.ts';
import { Pressable } from '../ui/buttons.tsx';
import type { PlaytestLog } from './log.ts';
import { noteOpinion, usePlaytest } from './use-playtest.ts';

const RATINGS = Array.from({ length: PLAYTEST_LIMITS.rating }, (_, index) => index + 1);

function OpinionFields({ log, stop }: { log: PlaytestLog; stop: Stop }): ReactElement {
  const { say } = useWords();
  const played = playedLevel(usePlaytest(log), stop.level.key);
  const fingerprint = useMemo(() => fingerprintOf(stop.level), [stop]);
  const rating = played?.fingerprint === fingerprint ? played.rating : undefined;
  return (
    <div className="opinion">
      <div role="group" aria-label={say('playtest.rate')}>
        <span>{say('playtest.rate')}</span>
        {RATINGS.map((value) => (
          <Pressable
            key={value}
            aria-label={say('playtest.rating', { rating: value, count: PLAYTEST_LIMITS.rating })}
            aria-pressed={value === rating}
            onPress={() => noteOpinion(log, stop, { rating: value === rating ? undefined : value })}
          >
            <Heart data-filled={value <= (rating ?? 0)} />
          </Pressable>
        ))}
      </div>
      <textarea
        className="text-box"
        rows={2}
        aria-label={say('playtest.comment')}
        placeholder={say('playtest.comment')}
        maxLength={PLAYTEST_LIMITS.comment}
        value={played?.comment ?? ''}
        onChange={({ target }) => noteOpinion(log, stop, { comment: target.value })}
      />
    </div>
  );
}

/** A playtest's rating and comment for a level. In any other game it renders nothing. */
export function Opinion({ stop }: { stop: Stop }): ReactElement | null {
  const { playtest } = useGame();
  return playtest ? <OpinionFields log={playtest} stop={stop} /> : null;
}
