// A fragment's goal names the fragment's own members, and beside them the other members of the goal that it came from.
// Goals have no ids, so those others are how it finds that goal again.
import { fittingIds, keptSound, withIds, type WithGoals } from './goal-edits.ts';
import { goalMembers } from './goals.ts';
import { hierarchyOf, withMembers, type GroupHierarchy } from './groups.ts';
import type { Goal, SceneObject } from './scene.ts';

/** The goals that these objects are in. One that is a member through a group that stays behind is named itself. */
export function goalsAmong(scene: WithGoals, objects: SceneObject[]): Goal[] {
  const [hierarchy, chosen] = [hierarchyOf(scene.objects), hierarchyOf(objects).byId];
  return (scene.goals ?? []).flatMap((goal) => {
    const counted = [...withMembers(hierarchy, goal.objects)].filter((id) => chosen.has(id));
    const own = fittingIds(goal.goal, counted, hierarchy);
    return own.length > 0 ? { ...goal, objects: [...new Set([...goal.objects, ...own])] } : [];
  });
}

/** `copied` gives the id of an object's copy, or its own id if it has none. */
export function copyGoal(goal: Goal, copied: (id: string) => string): Goal {
  const objects = [...new Set([...goal.objects, ...goal.objects.map(copied)])];
  return { ...goal, objects, ...(goal.area !== undefined && { area: copied(goal.area) }) };
}

/** The goal as it is for these objects alone, or null if it counts none of them. */
function standingAlone(goal: Goal, own: GroupHierarchy): Goal | null {
  const objects = fittingIds(goal.goal, goal.objects, own);
  return keptSound({ ...goal, objects }, own);
}

/** A fragment's goals with no tie to the level that it came from, for a file of its own. */
export function detachedGoals({ objects, goals }: WithGoals): Goal[] | undefined {
  const own = hierarchyOf(objects);
  return goals?.flatMap(({ area, ...goal }) => {
    const isAreaHere = area !== undefined && own.byId.has(area);
    return standingAlone(isAreaHere ? { ...goal, area } : goal, own) ?? [];
  });
}

/** The index of the goal that it came from, or else of one that asks the same of all its members. -1 for neither. */
function homeOf(arriving: Goal, goals: Goal[], hierarchy: GroupHierarchy): number {
  const hasArea = arriving.goal === 'deliver' && hierarchy.byId.has(arriving.area ?? '');
  const isAlike = (goal: Goal): boolean =>
    goal.goal === arriving.goal && (!hasArea || goal.area === arriving.area);
  const peers = new Set(arriving.objects);
  const isOrigin = (goal: Goal): boolean => goal.objects.some((id) => peers.has(id));
  const hasSameTerms = ({ count, points, text }: Goal): boolean =>
    count === arriving.count && points === arriving.points && text === arriving.text;
  const tests = [
    (goal: Goal): boolean => hasSameTerms(goal) && isOrigin(goal),
    isOrigin,
    (goal: Goal): boolean => hasSameTerms(goal) && goal.count === undefined,
  ];
  return (
    tests.map((test) => goals.findIndex((goal) => isAlike(goal) && test(goal))).find((at) => at >= 0) ?? -1
  );
}

/** The scene's goals once the fragment is in it. Each new member joins its goal, which is added if the scene lacks it. */
export function goalsJoined(scene: WithGoals, fragment: WithGoals): Goal[] | undefined {
  if (!fragment.goals?.length) return scene.goals;
  const [before, own] = [hierarchyOf(scene.objects), hierarchyOf(fragment.objects)];
  const after = hierarchyOf([...scene.objects, ...fragment.objects]);
  const goals = [...(scene.goals ?? [])];
  for (const arriving of fragment.goals) {
    const alone = standingAlone(arriving, own);
    if (!alone) continue;
    const home = homeOf(arriving, goals, after);
    const goal = goals[home];
    if (!goal) {
      goals.push(alone);
      continue;
    }
    const joined = withIds(goal, alone.objects, after);
    // A cut may have brought the count down to the members that were left.
    const wasLowered = goal.count === goalMembers(goal, before).length && goal.count < (arriving.count ?? 0);
    goals[home] = wasLowered ? keptSound({ ...joined, count: arriving.count }, after)! : joined;
  }
  return goals.length > 0 ? goals : scene.goals;
}
