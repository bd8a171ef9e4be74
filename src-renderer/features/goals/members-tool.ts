import { boundsOf } from '../../../src-shared/math/bounds.ts';
import { withIds } from '../../../src-shared/model/goal-edits.ts';
import { isArea } from '../../../src-shared/model/objects/area.ts';
import type { Role } from '../../../src-shared/model/targets.ts';
import { currentLevel } from '../../editor/documents/workspace.ts';
import { currentHierarchy, idsOf } from '../../editor/selection/selection.ts';
import { objectForRole } from '../../editor/tools/pick-tool.ts';
import { objectsIn } from '../../editor/tools/picking.ts';
import { chooseTool, useFeedback } from '../../editor/tools/tool-state.ts';
import { clickOrDrag, type Gesture, type Pointer, type Tool } from '../../editor/tools/tool.ts';
import { notify } from '../../ui/notices.ts';
import { addGoal, addToGoal, currentGoals, removeFromGoal, type NewGoal } from './edit-goals.ts';
import { reachByArrow, roleOf, startGoalPicking, useGoalPicking } from './picking.ts';

/** To deliver needs an area: the one among the objects, or else one that is picked next. */
export function beginGoal(goal: NewGoal): void {
  chooseTool('select');
  if (goal.kind !== 'deliver') return addGoal(goal);
  const areas = goal.ids.map((id) => currentHierarchy().byId.get(id)).filter(isArea);
  if (areas.length === 1) addGoal(goal, areas[0]);
  else startGoalPicking({ tool: 'goalArea', goal });
}

function isMember(index: number, id: string): boolean {
  const goal = currentGoals()[index]!;
  return withIds(goal, [id], currentHierarchy()) === goal;
}

/** With `toggles`, what is a member already leaves the goal. */
function pick(ids: string[], toggles: boolean): void {
  const { picking, reached } = useGoalPicking.getState();
  if (picking?.tool !== 'goalMembers') return;
  const { kind, goal } = picking;
  if (ids.length === 0) return notify(`Pick ${roleOf(picking).wanted}, or press Escape.`);
  if (goal === null) return beginGoal({ kind, ids, separate: true });
  const { length } = currentGoals();
  if (toggles && isMember(goal, ids[0]!)) removeFromGoal(goal, ids);
  else addToGoal(goal, ids);
  // The edit has ended the picking, as any edit does.
  if (currentGoals().length === length) startGoalPicking(picking, reached);
}

function idUnder(pointer: Pointer): string | undefined {
  const { picking } = useGoalPicking.getState();
  return picking ? objectForRole(roleOf(picking), pointer)?.stage_object_id : undefined;
}

function hover(pointer: Pointer): void {
  const { picking } = useGoalPicking.getState();
  if (picking?.tool !== 'goalMembers') return;
  const id = idUnder(pointer);
  const leaves = id !== undefined && picking.goal !== null && isMember(picking.goal, id);
  useGoalPicking.setState({ reached: null });
  useFeedback.setState({
    cursor: id ? 'pointer' : 'crosshair',
    hovered: id ?? null,
    readout: leaves ? 'Take it out' : id ? 'Add it' : `Pick what to ${picking.kind}`,
  });
}

function dragBox(press: Pointer, { fits }: Role): Gesture {
  let ids: string[] = [];
  return {
    move({ world }) {
      const bounds = boundsOf([press.world, world]);
      ids = idsOf(objectsIn(currentLevel()!, bounds).filter(fits));
      useFeedback.setState({ marquee: { bounds, ids }, readout: null });
    },
    end: () => pick(ids, false),
  };
}

export const membersTool: Tool = {
  hint: 'Click, drag a box, or use arrows and Enter. Alt picks a group, Escape ends.',
  hover,
  press(press) {
    const role = roleOf(useGoalPicking.getState().picking!);
    return clickOrDrag(
      press,
      () => pick([idUnder(press) ?? []].flat(), true),
      () => dragBox(press, role),
    );
  },
  key(key) {
    if (key !== 'Enter') return reachByArrow(key);
    const { reached } = useGoalPicking.getState();
    if (reached === null) chooseTool('select');
    else pick([reached], true);
    return true;
  },
};
