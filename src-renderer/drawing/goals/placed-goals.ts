import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import { plannedGoals, type PlannedGoal } from '../../../src-shared/model/goals.ts';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { isArea } from '../../../src-shared/model/objects/area.ts';
import type { Level, Scene, SceneObject } from '../../../src-shared/model/scene.ts';
import { badgePlace, type ShownGoal, type ShownMember } from './draw-goals.ts';

const plans = new WeakMap<Scene, PlannedGoal[]>();

/**
 * A level's goals before it runs. A level with only the usual goal shows none. `shown` gives the object to draw in an
 * object's place, or undefined to leave it out.
 */
export function placedGoals(
  level: Level,
  shown: (object: SceneObject) => SceneObject | undefined = (object) => object,
): ShownGoal[] {
  const { scene } = level;
  if (!scene.goals?.length) return [];
  if (!plans.has(scene)) plans.set(scene, plannedGoals(scene));
  const find = (id = ''): SceneObject | undefined => {
    const object = hierarchyOf(scene.objects).byId.get(id);
    return object && shown(object);
  };
  return plans.get(scene)!.map(({ goal, members, needed }): ShownGoal => {
    const area = goal.goal === 'deliver' ? find(goal.area) : undefined;
    return {
      kind: goal.goal,
      members: members.flatMap((id): ShownMember | [] => {
        const object = find(id);
        return object ? { id, at: badgePlace(boundedShapeOf(object, level)), state: 'open' } : [];
      }),
      area: isArea(area) ? boundedShapeOf(area, level).bounds : null,
      done: 0,
      needed,
    };
  });
}
