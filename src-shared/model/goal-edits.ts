import { GOAL_TARGETS, goalMembers } from './goals.ts';
import { hierarchyOf, outermost, withMembers, type GroupHierarchy } from './groups.ts';
import { sameData } from './json.ts';
import type { Goal, GoalKind, Scene, SceneObject } from './scene.ts';
import { serves, TARGETS } from './targets.ts';

export type WithGoals = Pick<Scene, 'objects' | 'goals'>;

/** Those of the ids that a goal of this kind can be about, without any that is inside another. */
export function fittingIds(kind: GoalKind, ids: string[], hierarchy: GroupHierarchy): string[] {
  return outermost(hierarchy, ids).filter((id) =>
    serves(TARGETS[GOAL_TARGETS[kind]], hierarchy.byId.get(id)!, hierarchy),
  );
}

/** Adds what the goal can be about and does not count yet. Returns the same goal if that is nothing. */
export function withIds(goal: Goal, ids: string[], hierarchy: GroupHierarchy): Goal {
  const counted = withMembers(hierarchy, goal.objects);
  const added = fittingIds(goal.goal, ids, hierarchy).filter((id) => !counted.has(id));
  if (added.length === 0) return goal;
  const covered = withMembers(hierarchy, added);
  return { ...goal, objects: [...goal.objects.filter((id) => !covered.has(id)), ...added] };
}

/** Asks for no more than it has. Null if it has nothing. */
export function keptSound(goal: Goal, hierarchy: GroupHierarchy): Goal | null {
  const { length } = goalMembers(goal, hierarchy);
  if (length === 0) return null;
  return (goal.count ?? 0) > length ? { ...goal, count: length } : goal;
}

/** Names, in place of each id that `opens`, what it holds. An object holds nothing, and so leaves the goal. */
function opened(goal: Goal, opens: (id: string) => boolean, before: GroupHierarchy, after = before): Goal {
  const contentsOf = (id: string): string[] =>
    (before.membersOf.get(id) ?? []).flatMap(({ stage_object_id: member }) =>
      opens(member) ? contentsOf(member) : member,
    );
  const objects = goal.objects.flatMap((id) =>
    opens(id) ? fittingIds(goal.goal, contentsOf(id), after) : id,
  );
  return { ...goal, objects: [...new Set(objects)] };
}

/** Takes these objects out of the goal. A group that holds one gives way to its other members. Null if none is left. */
export function withoutIds(goal: Goal, ids: string[], hierarchy: GroupHierarchy): Goal | null {
  const leaving = withMembers(hierarchy, ids);
  const opens = (id: string): boolean => [...withMembers(hierarchy, [id])].some((held) => leaving.has(held));
  return keptSound(opened(goal, opens, hierarchy), hierarchy);
}

/**
 * The scene's goals once `objects` have replaced its own. What has gone leaves its goals, a group that has gone gives way
 * to what it held, and a goal that this empties goes too. Returns the same list if nothing changes, and undefined for none.
 */
export function goalsAfter(
  { objects: earlier, goals }: WithGoals,
  objects: SceneObject[],
): Goal[] | undefined {
  if (!goals) return undefined;
  const [before, after] = [hierarchyOf(earlier), hierarchyOf(objects)];
  const isGone = (id: string): boolean => before.byId.has(id) && !after.byId.has(id);
  const kept = goals.flatMap((goal) => {
    const changed = goal.objects.some(isGone) ? opened(goal, isGone, before, after) : goal;
    const hasShrunk = goalMembers(changed, after).length < goalMembers(goal, before).length;
    return hasShrunk ? (keptSound(changed, after) ?? []) : changed;
  });
  if (sameData(kept, goals)) return goals;
  return kept.length > 0 ? kept : undefined;
}

/** For a regrouping that is not meant to change the game: what has left a goal's group is named by the goal itself. */
export function goalsKeepingMembers(
  { objects: earlier, goals }: WithGoals,
  objects: SceneObject[],
): Goal[] | undefined {
  const [before, after] = [hierarchyOf(earlier), hierarchyOf(objects)];
  return goals?.map((goal) => {
    const named = goal.objects.filter((id) => after.byId.has(id) || !before.byId.has(id));
    return withIds({ ...goal, objects: named }, goalMembers(goal, before), after);
  });
}
