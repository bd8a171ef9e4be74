import type { Bounds } from '../../math/bounds.ts';
import { shapeOf, viewOfAssets, worldBounds } from '../../model/geometry.ts';
import { COLLECT_POINTS, goalMembers, hasUsualGoal } from '../../model/goals.ts';
import { hierarchyOf } from '../../model/groups.ts';
import { isArea } from '../../model/objects/area.ts';
import type { GoalKind, Scene } from '../../model/scene.ts';
import type { BodySpec } from '../body-spec.ts';
import { stickmanOwner, type ContactOwner } from '../contact-owners.ts';
import type { StickmanSpec } from '../stickman/spec.ts';

export interface GoalSpec {
  /** The id that the goal's events carry. */
  id: string;
  goal: GoalKind;
  /** True for the goal that a level has unless it says otherwise: to destroy every pig that it does not protect. */
  usual: boolean;
  /** The bodies and stickmen that it counts, in id order. */
  members: ContactOwner[];
  /** How many of them must count. It is more than there are if the goal names something that is missing. */
  needed: number;
  /** Where to deliver. */
  area: Bounds | null;
  /** For each thing collected. */
  points: number;
}

const goalId = (index: number): string => `goal#${index + 1}`;

function writtenGoals(scene: Scene, bodies: BodySpec[], stickmen: StickmanSpec[]): GoalSpec[] {
  if (!scene.goals?.length) return [];
  const hierarchy = hierarchyOf(scene.objects);
  const owners = new Map([
    ...bodies.map(({ id }, body) => [id, body] as const),
    ...stickmen.map(({ id }, index) => [id, stickmanOwner(index)] as const),
  ]);
  return scene.goals.map((written, index) => {
    const { goal, count, points = COLLECT_POINTS } = written;
    const ids = goalMembers(written, hierarchy);
    const members = ids.flatMap((id) => owners.get(id) ?? []);
    const area = goal === 'deliver' ? hierarchy.byId.get(written.area ?? '') : undefined;
    return {
      id: goalId(index),
      goal,
      usual: false,
      members,
      // What is not in the level can come to no harm.
      needed:
        goal === 'protect' ? Math.min(count ?? Infinity, members.length) : (count ?? Math.max(1, ids.length)),
      area: isArea(area) ? worldBounds(shapeOf(area, viewOfAssets({}))) : null,
      points: goal === 'collect' ? points : 0,
    };
  });
}

export function goalSpecsOf(scene: Scene, bodies: BodySpec[], stickmen: StickmanSpec[]): GoalSpec[] {
  const goals = writtenGoals(scene, bodies, stickmen);
  if (!hasUsualGoal(scene)) return goals;
  const spared = new Set(goals.flatMap(({ members }) => members));
  const members = bodies.flatMap(({ kind }, body) => (kind === 'pig' && !spared.has(body) ? body : []));
  if (members.length === 0) return goals;
  const id = goalId(goals.length);
  return [
    ...goals,
    { id, goal: 'destroy', usual: true, members, needed: members.length, area: null, points: 0 },
  ];
}

/** A projectile flies through what it collects, so that the shot keeps to the arc that was aimed. */
export function withCollectables(bodies: BodySpec[], goals: GoalSpec[]): BodySpec[] {
  const collectable = new Set(goals.flatMap(({ goal, members }) => (goal === 'collect' ? members : [])));
  if (collectable.size === 0) return bodies;
  return bodies.map((spec, body) =>
    collectable.has(body)
      ? { ...spec, collidesWith: spec.collidesWith.filter((layer) => layer !== 'birds') }
      : spec,
  );
}

export function hasGoal(goals: GoalSpec[], kind: GoalKind): boolean {
  return goals.some(({ goal }) => goal === kind);
}

export function hasWrittenGoals(goals: GoalSpec[]): boolean {
  return goals.some(({ usual }) => !usual);
}
