import { hierarchyOf, withMembers, type GroupHierarchy } from './groups.ts';
import type { Reference, TargetKind } from './objects/definition.ts';
import { isGroup } from './objects/group.ts';
import { isPig } from './objects/pig.ts';
import type { Goal, GoalKind, Scene } from './scene.ts';
import { TARGETS } from './targets.ts';

export const GOAL_KINDS: GoalKind[] = ['destroy', 'deliver', 'collect', 'protect'];

export const COLLECT_POINTS = 1000;

/** What each kind of goal may name in its `objects`. */
export const GOAL_TARGETS: Record<GoalKind, TargetKind> = {
  destroy: 'mover',
  deliver: 'mover',
  collect: 'collectable',
  protect: 'mover',
};

export function goalReferences({ goal, objects, area }: Goal): Reference[] {
  const members = objects.map((id, index): Reference => ({
    path: ['objects', index],
    id,
    accepts: GOAL_TARGETS[goal],
    onMissing: 'clear',
    noun: 'goal',
  }));
  const place: Reference = {
    path: ['area'],
    id: area,
    accepts: 'area',
    onMissing: 'warn',
    noun: 'goal',
    required: true,
    ignored: goal !== 'deliver',
  };
  return [...members, place];
}

/**
 * The ids that a goal counts, sorted. A group stands for those of its members that the goal can be about, so its joints
 * and areas are left out. An id that is missing stays, so that a slip never makes a level easier.
 */
export function goalMembers({ goal, objects }: Goal, hierarchy: GroupHierarchy): string[] {
  const { fits } = TARGETS[GOAL_TARGETS[goal]];
  return [...new Set([...objects, ...withMembers(hierarchy, objects)])]
    .filter((id) => {
      const object = hierarchy.byId.get(id);
      return !isGroup(object) && (objects.includes(id) || fits(object!));
    })
    .sort();
}

/** Whether the level is won by destroying its pigs: it has no goal, or only things to protect. */
export function hasUsualGoal({ goals = [] }: Pick<Scene, 'goals'>): boolean {
  return goals.every(({ goal }) => goal === 'protect');
}

/** A goal of a level, with what it counts. */
export interface PlannedGoal {
  goal: Goal;
  /** True for the goal that is not written in the scene: to destroy every pig that is not protected. */
  usual: boolean;
  members: string[];
  /** How many of the members must count. */
  needed: number;
}

export function planOf(goal: Goal, hierarchy: GroupHierarchy): PlannedGoal {
  const members = goalMembers(goal, hierarchy);
  return { goal, usual: false, members, needed: goal.count ?? members.length };
}

/** The goals that a run of the scene has, in the same order: the written ones, and then the usual one if it applies. */
export function plannedGoals({ objects, goals = [] }: Pick<Scene, 'objects' | 'goals'>): PlannedGoal[] {
  const written = goals.map((goal) => planOf(goal, hierarchyOf(objects)));
  if (!hasUsualGoal({ goals })) return written;
  const spared = new Set(written.flatMap(({ members }) => members));
  const members = objects
    .filter(isPig)
    .map((pig) => pig.stage_object_id)
    .filter((id) => !spared.has(id));
  const goal: Goal = { goal: 'destroy', objects: members };
  return members.length > 0 ? [...written, { goal, usual: true, members, needed: members.length }] : written;
}

export function goalLabel(index: number): string {
  return `Goal ${index + 1}`;
}
