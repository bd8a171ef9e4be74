import { withMembers, type GroupHierarchy } from './groups.ts';
import type { Reference, TargetKind } from './objects/definition.ts';
import { isGroup } from './objects/group.ts';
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

export function goalLabel(index: number): string {
  return `Goal ${index + 1}`;
}
