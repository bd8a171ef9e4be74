import { passes } from '../../model/counters.ts';
import type { GoalKind } from '../../model/scene.ts';
import type { SimContext } from '../context.ts';
import { hasFailed, isGone, isMet, type GoalView } from '../goals/progress.ts';
import { birdsLeft } from '../slingshot/game.ts';
import { membersIn } from './areas.ts';
import type { ConditionSpec, MembersTest } from './spec.ts';

/** Follows what is in the conditions' areas. It runs in every tick, since what has left the world can no longer be seen. */
export function watchConditionAreas(sim: SimContext): void {
  const { placed } = sim.state.rules;
  sim.blueprint.rules.forEach(({ conditions }, rule) =>
    conditions.forEach((condition, index) => {
      if (condition.test !== 'inside') return;
      placed[rule]![index] = membersIn(
        sim,
        condition.ids,
        condition.area,
        sim.state.tick > 1 ? placed[rule]![index]! : null,
      );
    }),
  );
}

/** The goals of one kind are met when all are, and have failed when any has. Null if the level has none. */
function statusOfGoals(sim: SimContext, kind: GoalKind): GoalView['status'] | null {
  const goals = sim.blueprint.goals.flatMap(({ goal }, index) => (goal === kind ? index : []));
  if (goals.length === 0) return null;
  if (goals.some((goal) => hasFailed(sim, goal))) return 'failed';
  return goals.every((goal) => isMet(sim, goal)) ? 'met' : 'open';
}

/** A test of something that is not in the level never holds, so that a slip never makes a level easier. */
function membersPass(sim: SimContext, { test, ids, match, area }: MembersTest, placed: number[]): boolean {
  if (ids.length === 0 || (test === 'inside' && !area)) return false;
  const passed = ids.filter((id) => {
    if (test === 'broken')
      return sim.state.joints[sim.blueprint.joints.findIndex((joint) => joint.id === id)]?.broken;
    const owner = sim.ownerWithId(id);
    return (
      owner !== undefined &&
      (test === 'inside' ? placed.includes(owner) : isGone(sim, owner) === (test === 'gone'))
    );
  }).length;
  return match === 'all' ? passed === ids.length : passed > 0 === (match === 'any');
}

function holds(sim: SimContext, condition: ConditionSpec, placed: number[]): boolean {
  if (condition.test === 'counter')
    return passes(sim.state.rules.counters[condition.counter] ?? 0, condition);
  if (condition.test === 'shots_left') return passes(birdsLeft(sim).length, condition);
  if (condition.test === 'goal') return statusOfGoals(sim, condition.goal) === condition.status;
  return membersPass(sim, condition, placed);
}

export function conditionsHold(sim: SimContext, rule: number): boolean {
  const placed = sim.state.rules.placed[rule]!;
  return sim.blueprint.rules[rule]!.conditions.every((condition, index) =>
    holds(sim, condition, placed[index]!),
  );
}
