import { Check, Heart, History, Trophy, Undo2, X, type LucideIcon } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { beatsProof, tooFewText, type PlayerResult } from '../../../src-shared/analysis/playtests/results.ts';
import { formatScore } from '../../../src-shared/model/format-score.ts';
import { describeInputs } from '../../../src-shared/model/orders.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import type { Level, PlaytestAttempt } from '../../../src-shared/model/scene.ts';
import { attempt as attempting } from '../../editor/attempt.tsx';
import { focusStage } from '../../editor/stage/input.ts';
import { Button } from '../../ui/Button.tsx';
import { inEdit, startPlay } from '../play/index.ts';
import { keepOwnWin } from '../winnable/index.ts';
import { showFan, useFan } from './trails.ts';
import type { Results } from './use-results.ts';

const OUTCOMES: Record<PlaytestAttempt['outcome'], { text: string; icon: LucideIcon; tone: string }> = {
  won: { text: 'won', icon: Check, tone: 'good' },
  lost: { text: 'lost', icon: X, tone: 'bad' },
  left: { text: 'left unfinished', icon: Undo2, tone: 'muted' },
};

interface AttemptProps {
  attempt: PlaytestAttempt;
  label: string;
  isOlder: boolean;
  level: Level;
}

function AttemptButton({ attempt, label, isOlder, level }: AttemptProps): ReactElement {
  const retried = useFan((fan) => fan.retried.get(attempt));
  const {
    text,
    icon: Icon,
    tone,
  } = OUTCOMES[retried ? (retried.outcome === 'won' ? 'won' : 'lost') : attempt.outcome];
  const now = retried ? `. On this one it ${retried.outcome === 'won' ? 'wins' : 'does not win'}` : '';
  const story = isOlder
    ? `said to be ${OUTCOMES[attempt.outcome].text} on an older version${now}`
    : `${text}, with ${describeInputs(attempt, level)}, for ${formatScore(attempt.score)}`;
  const point = (on: boolean) => (): void => useFan.setState({ pointedAt: on ? attempt : null });
  const watch = (): void => {
    focusStage();
    void startPlay(attempt.shots, attempt.orders);
  };
  return (
    <button
      type="button"
      className={`attempt ${isOlder && !retried ? 'muted' : tone}`}
      data-older={isOlder}
      aria-label={`Watch ${label}: ${story}`}
      title={`Watch ${label}: ${story}`}
      onClick={watch}
      onPointerEnter={point(true)}
      onPointerLeave={point(false)}
      onFocus={point(true)}
      onBlur={point(false)}
    >
      <Icon aria-hidden />
    </button>
  );
}

function Player({ player, level }: { player: PlayerResult; level: Level }): ReactElement {
  const { name, attempts, older, firstWin, skipped, rating, comment, saidOfOlder } = player;
  const fate =
    firstWin !== null
      ? `won at attempt ${firstWin}`
      : attempts.length > 0
        ? 'gave up'
        : skipped
          ? 'skipped it'
          : 'played an older version';
  return (
    <li>
      <p className="row">
        <strong className="truncated">{name}</strong>
        <span className="help spacer">{attempts.length + older.length > 0 || skipped ? fate : ''}</span>
        {rating !== undefined && (
          <span className="badge help" role="img" aria-label={`Rated ${rating} of 5`}>
            <Heart aria-hidden /> {rating}
          </span>
        )}
      </p>
      <div className="attempts">
        {[...older, ...attempts].map((attempt, index) => (
          <AttemptButton
            key={index}
            attempt={attempt}
            isOlder={index < older.length}
            label={
              index < older.length
                ? `${name}’s earlier attempt ${index + 1}`
                : `${name}’s attempt ${index - older.length + 1}`
            }
            level={level}
          />
        ))}
      </div>
      {comment && (
        <p className="verbatim" dir="auto">
          {comment}
          {saidOfOlder && <span className="help">Of an older version</span>}
        </p>
      )}
    </li>
  );
}

function BetterWin({ results: { everyone, tested } }: { results: Results }): ReactElement | null {
  const retried = useFan((fan) => fan.retried);
  const [best] = everyone
    .flatMap(({ name, attempts, older }) =>
      [...attempts, ...older.flatMap((each) => retried.get(each) ?? [])].map((win) => ({ name, win })),
    )
    .filter(({ win }) => win.outcome === 'won')
    .sort((a, b) => b.win.score - a.win.score);
  if (!best || !beatsProof({ outcome: 'won', score: best.win.score }, tested.level)) return null;
  return (
    <p className="row playtest-note">
      <Trophy className="good" aria-hidden />
      <span className="spacer">
        {best.name} beat the proof, with {formatScore(best.win.score)}.
      </span>
      <Button
        onClick={() =>
          void attempting(
            'That win could not be kept',
            inEdit(() => keepOwnWin(best.win, `${best.name}’s`)),
          )
        }
      >
        Make it the proof
      </Button>
    </p>
  );
}

/** What each player did in the open level. While it is shown, their shots are on the stage. */
export function LevelPlaytests({ results }: { results: Results }): ReactElement {
  const { everyone, players, olderAttempts, tested } = results;
  const [triesOlder, setTriesOlder] = useState(false);
  const retried = useFan((fan) => fan.retried);
  useEffect(
    () =>
      showFan(
        tested.level,
        everyone.flatMap(({ attempts }) => attempts),
        triesOlder ? everyone.flatMap(({ older }) => older) : [],
      ),
    [tested, everyone, triesOlder],
  );
  if (everyone.length === 0)
    return <p className="empty">Nobody has played this level yet. Choose one that they have.</p>;
  const winsNow = [...retried.values()].filter(({ outcome }) => outcome === 'won').length;
  return (
    <>
      {tooFewText(players) && <p className="help">{tooFewText(players)}</p>}
      {olderAttempts > 0 && (
        <p className="row playtest-note">
          <History className="warning" aria-hidden />
          <span className="spacer">
            {plural(olderAttempts, 'attempt')} at an older version, not counted.
            {triesOlder &&
              (retried.size < olderAttempts
                ? ' Trying…'
                : ` On this one, ${winsNow} ${winsNow === 1 ? 'wins' : 'win'}.`)}
          </span>
          {!triesOlder && <Button onClick={() => setTriesOlder(true)}>Try on this one</Button>}
        </p>
      )}
      <BetterWin results={results} />
      <ul className="players stack" aria-label="Players of this level">
        {everyone.map((player) => (
          <Player key={player.id} player={player} level={tested.level} />
        ))}
      </ul>
    </>
  );
}
