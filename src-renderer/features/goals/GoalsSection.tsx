import { TriangleAlert, X } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { goalFaultsInLevel } from '../../../src-shared/model/goal-faults.ts';
import { goalSentence, plannedGoalSentence } from '../../../src-shared/model/goal-text.ts';
import { plannedGoals } from '../../../src-shared/model/goals.ts';
import { counted, nounsOf } from '../../../src-shared/model/nouns.ts';
import { slingshotOf, type GoalKind, type Level } from '../../../src-shared/model/scene.ts';
import { GoalBadge } from '../../drawing/goals/GoalBadge.tsx';
import { Button } from '../../ui/Button.tsx';
import { AddMenu } from '../../ui/ListItem.tsx';
import { Section } from '../../ui/Section.tsx';
import { addGoal, currentGoals, setGoals, sparedTargets } from './edit-goals.ts';
import { GoalFields, type GoalProps } from './GoalFields.tsx';
import { openGoal, useOpenGoal } from './open-goal.ts';
import { startGoalPicking } from './picking.ts';

const KIND_NAMES: Record<GoalKind, string> = {
  destroy: 'Destroy things',
  deliver: 'Deliver things to an area',
  collect: 'Collect things',
  protect: 'Protect things',
};

function removeGoal(index: number): void {
  setGoals('Remove goal', currentGoals().toSpliced(index, 1));
  openGoal(null);
}

function GoalCard({ goal, index, level }: GoalProps): ReactElement {
  const isOpen = useOpenGoal((state) => state.openGoal === index);
  const faults = useMemo(
    () => [...new Set(goalFaultsInLevel(goal, level).map(({ message }) => message))],
    [goal, level],
  );
  return (
    <li className="steps-item" aria-label={`goal ${index + 1}`} data-flagged={faults.length > 0}>
      <div className="steps-item-head">
        <button
          type="button"
          className="goal-title"
          aria-expanded={isOpen}
          onClick={() => openGoal(isOpen ? null : index)}
        >
          <span className="goal-number">{index + 1}</span>
          <GoalBadge kind={goal.goal} />
          <span>{goalSentence(goal, level)}</span>
          {faults.length > 0 && <TriangleAlert className="bad" aria-label="Needs mending" />}
        </button>
        <Button
          look="quiet"
          icon={X}
          aria-label={`Remove goal ${index + 1}`}
          onClick={() => removeGoal(index)}
        />
      </div>
      {isOpen && <GoalFields goal={goal} index={index} level={level} />}
      {faults.map((message) => (
        <p key={message} className="complaint">
          It {message}.
        </p>
      ))}
    </li>
  );
}

/** A scene with no launcher is only watched, so it has this section only if it has goals. */
export function GoalsSection({ level }: { level: Level }): ReactElement | null {
  const { scene } = level;
  const [plans, spared] = useMemo(() => [plannedGoals(scene), sparedTargets(scene)] as const, [scene]);
  if (!slingshotOf(scene) && !scene.goals?.length) return null;
  const { target } = nounsOf(level);
  return (
    <Section title="Goals" note={plans.length > 1 ? 'all are needed' : 'what wins'}>
      <ol className="steps-list" aria-label="Goals">
        {plans.map((plan, index) =>
          plan.usual ? (
            <li key="usual" className="steps-item">
              <p className="goal-title">
                {index > 0 && <span className="goal-number">{index + 1}</span>}
                <GoalBadge kind="destroy" />
                <span>{plannedGoalSentence(plan, level)}</span>
              </p>
            </li>
          ) : (
            <GoalCard key={index} goal={plan.goal} index={index} level={level} />
          ),
        )}
      </ol>
      {plans.length === 0 && <p className="help">Place {target.other} to destroy, or add a goal.</p>}
      {spared.length > 0 && (
        <p className="help goal-spared">
          <span>{counted(spared.length, target)} can be left standing.</span>
          <Button onClick={() => addGoal({ kind: 'destroy', ids: spared })}>Destroy too</Button>
        </p>
      )}
      <AddMenu
        label="Add a goal"
        kinds={KIND_NAMES}
        onAdd={(kind) => startGoalPicking({ tool: 'goalMembers', kind, goal: null })}
      />
    </Section>
  );
}
