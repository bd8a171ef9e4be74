import { goalsAfter, keptSound, type WithGoals } from './goal-edits.ts';
import { goalSentence, namesOfIds } from './goal-text.ts';
import { hierarchyOf } from './groups.ts';
import { sameData, type Json, type JsonObject } from './json.ts';
import { TEXT, type EntryPolicy, type Policy } from './merge-policy.ts';
import { mapVersions, SIDES, type Version, type Versions } from './merge-versions.ts';
import { inside, TOP, type Merger } from './merge.ts';
import type { Goal, Level, SceneObject } from './scene.ts';

/** The merge works on plain JSON. The cast is safe because this policy is given only goals. */
const goalIn = (entry: Json): Goal => entry as unknown as Goal;

function shareMembers(a: JsonObject, b: JsonObject): boolean {
  const own = new Set(goalIn(a).objects);
  return goalIn(b).objects.some((id) => own.has(id));
}

/** Goals have no ids, so one is known by its kind and its members. `area` says how to show that reference. */
export function goalPolicy(levels: Record<Version, Level>, area: Policy): EntryPolicy {
  return {
    match(pairing, related) {
      const membersOf = (goal: JsonObject): string[] => goalIn(goal).objects.toSorted();
      pairing.by((goal) => ({ ...goal, objects: membersOf(goal) }));
      pairing.by((goal) => [goal['goal'], goal['area'], membersOf(goal)]);
      if (!related) return;
      pairing.by((goal) => [goal['goal'], goal['area']], shareMembers);
      pairing.by((goal) => goal['goal'], shareMembers);
      pairing.by(membersOf);
      pairing.by((goal) => goal['text'] && [goal['goal'], goal['text']]);
    },
    name: (goal, _, version) => goalSentence(goalIn(goal), levels[version]),
    show: (goal, version) => goalSentence(goalIn(goal), levels[version]),
    keys: {
      goal: { label: 'Kind' },
      objects: {
        label: 'Members',
        manner: 'set',
        show: (ids, version) => namesOfIds(ids as string[], levels[version]),
      },
      area,
      count: { label: 'How many' },
      text: { ...TEXT, label: 'Text for players' },
    },
  };
}

/**
 * Merges the goals of a level whose objects have been merged to `objects`. A member that one side deleted left its goal
 * on that side, which is no edit of the goal: it leaves all versions if it is gone, and stays if the merge kept it.
 */
export function mergeGoals(
  scenes: Versions<WithGoals>,
  objects: SceneObject[],
  merger: Merger,
  policy: EntryPolicy,
): Goal[] {
  if (!scenes.ours.goals && !scenes.theirs.goals) return [];
  const hierarchy = hierarchyOf(objects);
  const isOnBothSides = (id: string): boolean =>
    SIDES.every((side) => hierarchyOf(scenes[side].objects).byId.has(id));
  const lists = mapVersions(scenes, (scene, version) => {
    const left =
      version === 'base' ? objects.filter(({ stage_object_id: id }) => isOnBothSides(id)) : objects;
    return goalsAfter(scene, left) ?? [];
  });
  const merged = merger
    .list(lists as unknown as Versions<JsonObject[]>, policy, inside(TOP, 'goals', ''))
    .map(goalIn);
  // Two sound edits can together leave a goal too few members. One that a side has as it is stays as it is.
  const isFromOneSide = (goal: Goal): boolean =>
    SIDES.some((side) => scenes[side].goals?.some((own) => sameData(own, goal)));
  return merged.flatMap((goal) => (isFromOneSide(goal) ? goal : (keptSound(goal, hierarchy) ?? [])));
}
