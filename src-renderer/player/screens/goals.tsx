import type { ReactElement } from 'react';
import { kindLabel } from '../../../src-shared/model/naming.ts';
import type { GoalView } from '../../../src-shared/sim/goals/progress.ts';
import type { BadgeState } from '../../drawing/goals/badges.ts';
import { GoalBadge } from '../../drawing/goals/GoalBadge.tsx';
import { useWords } from '../context.ts';
import type { Stop } from '../progress/course.ts';
import { FigurePortrait } from '../ui/Picture.tsx';
import { failureSentence, goalSentence, membersOf } from './goal-texts.ts';

interface Props {
  stop: Stop;
  goals: GoalView[];
}

/** A picture shows one each of at most this many kinds of member. */
const MOST_PICTURED = 3;

/** A goal to protect is met from the start, but is not done until the level is. */
function stateOf({ spec, status }: GoalView): BadgeState {
  return status === 'failed' ? 'lost' : status === 'met' && spec.goal !== 'protect' ? 'counted' : 'open';
}

function GoalPicture({ stop: { level }, view }: { stop: Stop; view: GoalView }): ReactElement {
  const kinds = new Map(membersOf(view, level).map((object) => [kindLabel(object, level), object]));
  const shown = [...kinds.values()].slice(0, view.spec.usual ? 1 : MOST_PICTURED);
  return (
    <span className="goal-picture">
      <FigurePortrait of={shown.map((object) => ({ object, level }))} />
      <GoalBadge kind={view.spec.goal} state={stateOf(view)} />
    </span>
  );
}

export function GoalList({ stop, goals, className = '' }: Props & { className?: string }): ReactElement {
  const words = useWords();
  return (
    <ul className={`goal-list ${className}`} aria-label={words.say('goal.title')}>
      {goals.map((view, index) => (
        <li key={index}>
          <GoalPicture stop={stop} view={view} />
          {goalSentence(view, index, stop.level, words)}
        </li>
      ))}
    </ul>
  );
}

export function GoalTallies({ stop, goals }: Props): ReactElement {
  const words = useWords();
  const { say } = words;
  return (
    <div className="card scoreboard goal-tallies">
      {goals.map((view, index) => {
        const { goal: kind, needed: count } = view.spec;
        const values = {
          goal: goalSentence(view, index, stop.level, words),
          done: Math.min(view.done, count),
          count,
        };
        const key =
          view.status === 'failed' ? 'goal.failed' : kind === 'protect' ? 'goal.safe' : 'goal.progress';
        const tally = say(
          'goal.tally',
          kind === 'protect' ? { done: view.done, count: view.members.length } : values,
        );
        return (
          <span
            key={index}
            className="count"
            role="img"
            aria-label={say(key, values)}
            data-state={stateOf(view)}
          >
            <GoalPicture stop={stop} view={view} />
            {(kind !== 'protect' || view.members.length > 1) && <b key={tally}>{tally}</b>}
          </span>
        );
      })}
    </div>
  );
}

/** The goals that can no longer be met, or else all those that the shots did not reach. */
export function MissedGoals({ stop, goals }: Props): ReactElement {
  const words = useWords();
  const missed = goals.some(({ status }) => status === 'failed') ? 'failed' : 'open';
  return (
    <ul className="goal-list missed">
      {goals.map(
        (view, index) =>
          view.status === missed && (
            <li key={index}>
              <GoalPicture stop={stop} view={view} />
              <span>
                <b>{goalSentence(view, index, stop.level, words)}</b>
                {failureSentence(view, stop.level, words)}
              </span>
            </li>
          ),
      )}
    </ul>
  );
}
