import type { ReactElement } from 'react';
import { goalSentence } from '../../../src-shared/model/goal-text.ts';
import { goalLabel } from '../../../src-shared/model/goals.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { GoalBadge } from '../../drawing/goals/GoalBadge.tsx';
import { idsOf } from '../../editor/selection/selection.ts';
import { focusStage } from '../../editor/stage/input.ts';
import { Tip } from '../../ui/Button.tsx';
import { goalsCounting } from './edit-goals.ts';
import { showGoal } from './open-goal.ts';

/** Says which goals the selection is in, or is the area of. Each opens its goal. */
export function GoalsLine({ objects, level }: { objects: SceneObject[]; level: Level }): ReactElement | null {
  const ids = idsOf(objects);
  const counting = goalsCounting(level.scene, ids);
  const shown = [...(level.scene.goals ?? []).entries()].filter(
    ([index, { goal, area = '' }]) => counting.includes(index) || (goal === 'deliver' && ids.includes(area)),
  );
  if (shown.length === 0) return null;
  const show = (index: number): void => {
    focusStage();
    showGoal(index);
  };
  return (
    <div className="section goals-line" role="group" aria-label="Its goals">
      {shown.map(([index, goal]) => (
        <Tip key={index} text={goalSentence(goal, level)}>
          <button type="button" className="help" onClick={() => show(index)}>
            <GoalBadge kind={goal.goal} />
            {`${goalLabel(index)}: ${counting.includes(index) ? goal.goal : 'deliver here'}`}
          </button>
        </Tip>
      ))}
    </div>
  );
}
