import { fittingIds, withIds, withoutIds } from '../../../src-shared/model/goal-edits.ts';
import { goalFaultsInLevel } from '../../../src-shared/model/goal-faults.ts';
import { goalLabel, goalMembers, hasUsualGoal, plannedGoals } from '../../../src-shared/model/goals.ts';
import { hierarchyOf, withMembers } from '../../../src-shared/model/groups.ts';
import { nounsOf } from '../../../src-shared/model/nouns.ts';
import {
  objectsOfType,
  type Area,
  type Goal,
  type GoalKind,
  type Scene,
} from '../../../src-shared/model/scene.ts';
import { addObjects } from '../../editor/documents/additions.ts';
import { edit, settingGoals } from '../../editor/documents/edits.ts';
import {
  currentDocument,
  currentLevel,
  currentSelection,
  useWorkspace,
} from '../../editor/documents/workspace.ts';
import { currentHierarchy, idsOf } from '../../editor/selection/selection.ts';
import { dismissNotice, notify, useNotices } from '../../ui/notices.ts';
import { openGoal, showGoal } from './open-goal.ts';

export const currentGoals = (): Goal[] => currentLevel()?.scene.goals ?? [];

/** `area` is added to the level in the same step, unless the level has it. */
export function setGoals(label: string, goals: Goal[], area?: Area): void {
  if (area && !currentHierarchy().byId.has(area.stage_object_id))
    addObjects(label, { objects: [area], rules: [] }, settingGoals(goals));
  else edit(label, settingGoals(goals));
}

/** A key that is given as undefined is removed. Repeats with the same `field` join one undo step. */
export function changeGoal(index: number, changes: Partial<Goal>, field?: string): void {
  const entries = Object.entries({ ...currentGoals()[index]!, ...changes });
  const goal = Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as unknown as Goal;
  edit(
    'Change goal',
    settingGoals(currentGoals().with(index, goal)),
    field ? `goal ${index} ${field}` : null,
  );
}

export function setGoalArea(index: number, area: Area): void {
  const goal = { ...currentGoals()[index]!, area: area.stage_object_id };
  setGoals('Change goal', currentGoals().with(index, goal), area);
}

export function addToGoal(index: number, ids: string[]): void {
  setGoals(
    'Add to goal',
    currentGoals().with(index, withIds(currentGoals()[index]!, ids, currentHierarchy())),
  );
}

/** The goal goes with its last member. */
export function removeFromGoal(index: number, ids: string[]): void {
  const rest = withoutIds(currentGoals()[index]!, ids, currentHierarchy());
  if (rest) return setGoals('Remove from goal', currentGoals().with(index, rest));
  setGoals('Remove goal', currentGoals().toSpliced(index, 1));
  openGoal(null);
}

/** The indices of the written goals that count any of these objects, or anything that they hold. */
export function goalsCounting({ objects, goals = [] }: Scene, ids: string[]): number[] {
  if (goals.length === 0) return [];
  const hierarchy = hierarchyOf(objects);
  const held = withMembers(hierarchy, ids);
  return goals.flatMap((goal, index) =>
    goalMembers(goal, hierarchy).some((id) => held.has(id)) ? index : [],
  );
}

export function removeSelectionFromGoals(): void {
  const [ids, hierarchy] = [currentSelection(), currentHierarchy()];
  const counting = goalsCounting(currentLevel()!.scene, ids);
  setGoals(
    'Remove from goals',
    currentGoals().flatMap((goal, index) =>
      counting.includes(index) ? (withoutIds(goal, ids, hierarchy) ?? []) : goal,
    ),
  );
  openGoal(null);
}

/** The pigs that no goal counts, which a player may leave standing. */
export function sparedTargets(scene: Scene): string[] {
  if (hasUsualGoal(scene)) return [];
  const counted = new Set(plannedGoals(scene).flatMap(({ members }) => members));
  return idsOf(objectsOfType(scene, 'pig')).filter((id) => !counted.has(id));
}

/** A selection hides the list of goals, so a notice says what the list would: a fault, or that the usual goal has gone. */
function warnOfGoal(index: number, before: Scene): void {
  const level = currentLevel()!;
  const [fault] = goalFaultsInLevel(currentGoals()[index]!, level);
  const isUsualGone = hasUsualGoal(before) && sparedTargets(level.scene).length > 0;
  const sentences = [
    fault && `${goalLabel(index)} ${fault.message}.`,
    isUsualGone && `A win no longer needs every ${nounsOf(level).target.one} destroyed.`,
  ].filter(Boolean);
  if (sentences.length === 0 || currentSelection().length === 0) return;
  notify(sentences.join(' '), 'info', { label: 'Show', run: () => showGoal(index) });
  // The next edit, or an undo, may make it untrue.
  const { id } = useNotices.getState().notices.at(-1)!;
  const stop = useWorkspace.subscribe((now) => {
    if (currentDocument(now)?.scene === level.scene) return;
    stop();
    dismissNotice(id);
  });
}

export interface NewGoal {
  kind: GoalKind;
  ids: string[];
  /** It is added even if there is a goal of its kind that the objects could join. */
  separate?: boolean;
}

/** The objects join a goal of this kind that needs all its members and has no text of its own, or else make a new one. */
export function addGoal({ kind, ids, separate }: NewGoal, area?: Area): void {
  const [{ scene }, hierarchy, goals] = [currentLevel()!, currentHierarchy(), currentGoals()];
  const fresh: Goal = {
    goal: kind,
    objects: fittingIds(kind, ids, hierarchy),
    ...(area && { area: area.stage_object_id }),
  };
  const takesThem = (goal: Goal): boolean =>
    goal.goal === kind &&
    goal.area === fresh.area &&
    ((goal.count === undefined && goal.text === undefined) || withIds(goal, ids, hierarchy) === goal);
  const home = separate ? -1 : goals.findIndex(takesThem);
  if (home >= 0) addToGoal(home, ids);
  else setGoals('Add goal', [...goals, fresh], area);
  const index = home >= 0 ? home : goals.length;
  // A level that is full takes no new area.
  if (index >= currentGoals().length) return;
  openGoal(index);
  warnOfGoal(index, scene);
}
