import type { GoalKind } from '../../model/scene.ts';
import type { ContactOwner } from '../contact-owners.ts';
import type { SimContext } from '../context.ts';
import type { GoalSpec } from './spec.ts';

/** A member that is `done` counts towards its goal now. One that is `lost` never will. */
export type MemberStatus = 'done' | 'open' | 'lost';

export interface GoalView {
  spec: GoalSpec;
  /** In the order of the spec's members. */
  members: { id: string; status: MemberStatus }[];
  /** How many are destroyed, delivered, collected or still unharmed. */
  done: number;
  /** A goal to protect is `met` until it fails. A goal to deliver can go back from `met` to `open`. */
  status: 'open' | 'met' | 'failed';
}

export function isGone(sim: SimContext, owner: ContactOwner): boolean {
  const man = sim.stickman(owner);
  return man ? man.mode === 'gone' : !sim.isAlive(owner);
}

type Judge = (sim: SimContext, owner: ContactOwner, goal: number) => MemberStatus;

const JUDGES: Record<GoalKind, Judge> = {
  destroy: (sim, owner) => (isGone(sim, owner) ? 'done' : 'open'),
  deliver(sim, owner, goal) {
    if (sim.state.goals.inside[goal]!.includes(owner)) return 'done';
    return isGone(sim, owner) ? 'lost' : 'open';
  },
  collect(sim, owner) {
    if (sim.stickman(owner)) return 'lost';
    const { gone } = sim.body(owner);
    return !gone ? 'open' : gone.by === 'collected' ? 'done' : 'lost';
  },
  protect: (sim, owner) => (isGone(sim, owner) || sim.state.goals.felled.includes(owner) ? 'lost' : 'done'),
};

/** It runs in every tick, so it allocates nothing. */
export function countMembers(sim: SimContext, goal: number, status: MemberStatus): number {
  const spec = sim.blueprint.goals[goal]!;
  const judge = JUDGES[spec.goal];
  let count = 0;
  for (const owner of spec.members) if (judge(sim, owner, goal) === status) count++;
  return count;
}

export function isMet(sim: SimContext, goal: number): boolean {
  return countMembers(sim, goal, 'done') >= sim.blueprint.goals[goal]!.needed;
}

/** Whether so many of its members are lost that the rest are too few. */
export function hasFailed(sim: SimContext, goal: number): boolean {
  const { members, needed } = sim.blueprint.goals[goal]!;
  const lost = countMembers(sim, goal, 'lost');
  return lost > 0 && members.length - lost < needed;
}

/** False in a level that has nothing to achieve, which only a rule can win. */
export function allGoalsMet(sim: SimContext): boolean {
  const { goals } = sim.blueprint;
  return goals.some(({ goal }) => goal !== 'protect') && goals.every((_, goal) => isMet(sim, goal));
}

/** How many more things must be destroyed, delivered or collected. */
export function goalsLeft(sim: SimContext): number {
  return sim.blueprint.goals.reduce(
    (sum, { goal, needed }, index) =>
      goal === 'protect' ? sum : sum + Math.max(0, needed - countMembers(sim, index, 'done')),
    0,
  );
}

export function goalView(sim: SimContext, goal: number): GoalView {
  const spec = sim.blueprint.goals[goal]!;
  return {
    spec,
    members: spec.members.map((owner) => ({
      id: sim.idOf(owner),
      status: JUDGES[spec.goal](sim, owner, goal),
    })),
    done: countMembers(sim, goal, 'done'),
    status: hasFailed(sim, goal) ? 'failed' : isMet(sim, goal) ? 'met' : 'open',
  };
}
