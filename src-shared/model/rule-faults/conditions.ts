import { thresholdOf } from '../counters.ts';
import { hasUsualGoal } from '../goals.ts';
import { hierarchyOf } from '../groups.ts';
import { isJoint } from '../objects/joint.ts';
import { testedMembers } from '../rule-members.ts';
import { thresholdPhrase } from '../rule-text.ts';
import { conditionRole } from '../rules.ts';
import { objectsOfType, slingshotOf, type Condition, type Scene, type SceneObject } from '../scene.ts';
import { resultsIn, whyNeverPassed } from './counters.ts';
import { canBeDestroyed, canBreak } from './triggers.ts';

function whyMembersFail(condition: Condition, scene: Scene): string | null {
  const { test, match = 'all' } = condition;
  const members = testedMembers(condition, hierarchyOf(scene.objects));
  if (members.length === 0) return `needs ${conditionRole(test, 'object').wanted}, and its group holds none`;
  if (test === 'inside' || (test === 'present') !== (match === 'none')) return null;
  const canGo = (member: SceneObject): boolean =>
    isJoint(member) ? canBreak(member, scene) : canBeDestroyed([member], scene);
  if (match === 'any' ? members.some(canGo) : members.every(canGo)) return null;
  return test === 'broken'
    ? 'needs a joint to be broken that never is'
    : 'needs something to be gone that never is';
}

function whyShotsFail(condition: Condition, scene: Scene): string | null {
  const [shots, threshold] = [slingshotOf(scene)?.birds.length ?? 0, thresholdOf(condition)];
  return resultsIn([0, shots], threshold).includes(true)
    ? null
    : `needs the shots left to be ${thresholdPhrase(threshold)}, and the level has ${shots}`;
}

function whyGoalFails({ goal = 'destroy' }: Condition, scene: Scene): string | null {
  const isUsual = goal === 'destroy' && hasUsualGoal(scene) && objectsOfType(scene, 'pig').length > 0;
  return isUsual || scene.goals?.some((one) => one.goal === goal)
    ? null
    : `asks about the goal to ${goal}, which the level does not have`;
}

/** Why a condition whose references are sound never holds, or null. */
export function whyNeverHolds(condition: Condition, scene: Scene): string | null {
  if (condition.test === 'counter') return whyNeverPassed(condition, scene.rules);
  if (condition.test === 'shots_left') return whyShotsFail(condition, scene);
  return condition.test === 'goal' ? whyGoalFails(condition, scene) : whyMembersFail(condition, scene);
}
