import { placedAs } from '../../src-shared/analysis/objectives.ts';
import { copyData } from '../../src-shared/model/json.ts';
import type { Blueprint } from '../../src-shared/sim/blueprint.ts';
import type { GoalSpec } from '../../src-shared/sim/goals/spec.ts';
import type { Run } from '../../src-shared/sim/run.ts';
import type { Goal, GoalProgress } from './contract.ts';

export function publicGoal(
  blueprint: Blueprint,
  { id, goal, usual, members, needed, area, points }: GoalSpec,
): Goal {
  const objects = members.map((owner) => placedAs(blueprint, owner).id);
  return { id, goal, usual, objects, needed, area: copyData(area), points };
}

export function goalsOf(run: Run): GoalProgress[] {
  return run.goals().map(({ spec, status, done, members }) => ({
    ...publicGoal(run.blueprint, spec),
    status,
    done,
    members,
  }));
}
