import { goalMembers, goalReferences } from './goals.ts';
import { hierarchyOf } from './groups.ts';
import type { Namer } from './missing-names.ts';
import type { Fault } from './objects/definition.ts';
import { referenceFaults } from './reference-faults.ts';
import type { Goal, Scene } from './scene.ts';

/** What keeps a goal from ever being met. Each message follows the goal's label. */
export function goalFaults(goal: Goal, scene: Scene, nameOf?: Namer): Fault[] {
  const hierarchy = hierarchyOf(scene.objects);
  const broken = goalReferences(goal).flatMap((reference) => referenceFaults(reference, hierarchy, nameOf));
  if (broken.length > 0) return broken;
  const { length } = goalMembers(goal, hierarchy);
  if (length === 0) return [{ at: ['objects'], message: `has nothing to ${goal.goal}` }];
  const { count = length } = goal;
  return count > length ? [{ at: ['count'], message: `asks for ${count}, and has only ${length}` }] : [];
}
