import { useMemo, type ReactElement } from 'react';
import { plannedGoalSentence } from '../../../src-shared/model/goal-text.ts';
import { plannedGoals } from '../../../src-shared/model/goals.ts';
import type { GoalView } from '../../../src-shared/sim/goals/progress.ts';
import type { BadgeState } from '../../drawing/goals/badges.ts';
import { GoalBadge } from '../../drawing/goals/GoalBadge.tsx';
import { usePlay } from '../../editor/play-state.ts';

function standing({ spec: { goal, needed }, done, status }: GoalView): [state: BadgeState, text: string] {
  if (status === 'failed') return ['lost', 'Failed'];
  if (goal === 'protect') return ['open', 'Safe'];
  return [status === 'met' ? 'counted' : 'open', `${Math.min(done, needed)} / ${needed}`];
}

export function GoalCounts({ goals }: { goals: GoalView[] }): ReactElement {
  const level = usePlay((play) => play.session?.level);
  const sentences = useMemo(
    () => (level ? plannedGoals(level.scene).map((plan) => plannedGoalSentence(plan, level)) : []),
    [level],
  );
  return (
    <ol className="goal-counts" aria-label="Goals so far">
      {goals.map((goal, index) => {
        const [state, text] = standing(goal);
        return (
          <li key={goal.spec.id}>
            <GoalBadge kind={goal.spec.goal} state={state} />
            <span className="truncated">{sentences[index]}</span>
            <strong>{text}</strong>
          </li>
        );
      })}
    </ol>
  );
}
