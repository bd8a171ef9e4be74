import { Crosshair, SquareDashed, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { COLLECT_POINTS, goalMembers } from '../../../src-shared/model/goals.ts';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import { nameOfId } from '../../../src-shared/model/missing-names.ts';
import type { Goal, Level } from '../../../src-shared/model/scene.ts';
import { TARGETS } from '../../../src-shared/model/targets.ts';
import { ObjectField } from '../../editor/controls/ObjectField.tsx';
import { reveal } from '../../editor/selection/selecting.ts';
import { focusStage } from '../../editor/stage/input.ts';
import { chooseTool, useFeedback } from '../../editor/tools/tool-state.ts';
import { Button, type ButtonProps } from '../../ui/Button.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { changeGoal, removeFromGoal } from './edit-goals.ts';
import { startGoalPicking, useGoalPicking, type GoalPicking } from './picking.ts';

/** The rest are counted on one chip. */
const MOST_CHIPS = 18;

const MOST_POINTS = 1_000_000_000;

export interface GoalProps {
  goal: Goal;
  index: number;
  level: Level;
}

function PickButton({ picking, ...rest }: ButtonProps & { picking: GoalPicking }): ReactElement {
  const isOn = useGoalPicking((state) => sameData(state.picking, picking));
  return (
    <Button
      aria-pressed={isOn}
      onClick={() => (isOn ? chooseTool('select') : startGoalPicking(picking))}
      {...rest}
    />
  );
}

const highlight = (hovered: string | null): void => useFeedback.setState({ hovered });

/** Selecting replaces the list that has the focus. */
function selectOnStage(ids: string[]): void {
  highlight(null);
  focusStage();
  reveal(ids);
}

function MemberChips({ goal, index, level }: GoalProps): ReactElement {
  const { byId } = hierarchyOf(level.scene.objects);
  const rest = goal.objects.slice(MOST_CHIPS);
  const remove = (id: string, chip: Element): void => {
    const neighbour = chip.nextElementSibling ?? chip.previousElementSibling;
    if (neighbour?.lastElementChild instanceof HTMLElement) neighbour.lastElementChild.focus();
    else focusStage();
    removeFromGoal(index, [id]);
    highlight(null);
  };
  return (
    <ul className="chips goal-members" aria-label="Members">
      {[...new Set(goal.objects.slice(0, MOST_CHIPS))].map((id) => {
        const name = nameOfId(id, level) ?? 'Deleted object';
        const shown = byId.has(id) ? id : null;
        return (
          <li
            key={id}
            onPointerEnter={() => highlight(shown)}
            onPointerLeave={() => highlight(null)}
            onFocus={() => highlight(shown)}
            onBlur={() => highlight(null)}
          >
            <button type="button" disabled={shown === null} onClick={() => selectOnStage([id])}>
              <span className="truncated">{name}</span>
            </button>
            <button
              type="button"
              aria-label={`Take ${name} out of the goal`}
              onClick={({ currentTarget }) => remove(id, currentTarget.parentElement!)}
            >
              <X aria-hidden />
            </button>
          </li>
        );
      })}
      {rest.length > 0 && (
        <li>
          <button type="button" onClick={() => selectOnStage(rest.filter((id) => byId.has(id)))}>
            {rest.length} more
          </button>
        </li>
      )}
    </ul>
  );
}

export function GoalFields({ goal, index, level }: GoalProps): ReactElement {
  const { length } = goalMembers(goal, hierarchyOf(level.scene.objects));
  return (
    <>
      <MemberChips goal={goal} index={index} level={level} />
      <PickButton icon={Crosshair} picking={{ tool: 'goalMembers', kind: goal.goal, goal: index }}>
        Add or take out
      </PickButton>
      {goal.goal === 'deliver' && (
        <div className="goal-area">
          <ObjectField
            label="Area to deliver to"
            short="To"
            level={level}
            role={TARGETS.area}
            id={goal.area}
            others={[{ value: 'none', label: 'None' }]}
            onChange={(area) => changeGoal(index, { area })}
          />
          <PickButton
            icon={SquareDashed}
            tip="Drag out a new area"
            picking={{ tool: 'goalArea', goal: index }}
          />
        </div>
      )}
      {(length > 1 || goal.count !== undefined) && (
        <NumberField
          label="Needs how many"
          short={goal.count === undefined ? 'Needs' : 'Needs any'}
          value={goal.count}
          placeholder={`All ${length}`}
          implied={length}
          min={1}
          max={Math.max(1, length)}
          onChange={(count) =>
            changeGoal(index, { count: Math.round(count) < length ? Math.round(count) : undefined }, 'count')
          }
          onClear={() => changeGoal(index, { count: undefined })}
        />
      )}
      {goal.goal === 'collect' && (
        <NumberField
          label="Points each"
          value={goal.points ?? COLLECT_POINTS}
          min={0}
          max={MOST_POINTS}
          step={100}
          onChange={(points) =>
            changeGoal(index, { points: points === COLLECT_POINTS ? undefined : points }, 'points')
          }
        />
      )}
      <TextField
        label="Players read"
        value={goal.text ?? ''}
        placeholder="The usual words"
        wraps
        onChange={(text) => changeGoal(index, { text: text || undefined })}
      />
    </>
  );
}
