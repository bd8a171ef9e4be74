import type { Vec } from '../math/vec.ts';
import type { Blueprint } from '../sim/blueprint.ts';
import { stickmanIndex, type ContactOwner } from '../sim/contact-owners.ts';
import type { GoalView, MemberStatus } from '../sim/goals/progress.ts';
import type { GoalSpec } from '../sim/goals/spec.ts';
import type { Run } from '../sim/run.ts';

/** One thing to destroy, deliver or collect. With only the usual goal, the objectives are the pigs. */
export interface Objective {
  goal: GoalSpec;
  owner: ContactOwner;
}

/** Goal by goal. Whatever is indexed by objective is in this order. */
export function objectivesOf({ goals }: Blueprint): Objective[] {
  return goals.flatMap((goal) =>
    goal.goal === 'protect' ? [] : goal.members.map((owner) => ({ goal, owner })),
  );
}

export function protectedIn({ goals }: Blueprint): ContactOwner[] {
  return goals.flatMap(({ goal, members }) => (goal === 'protect' ? members : []));
}

/** A body or a stickman, where the designer put it. */
export function placedAs(
  { bodies, stickmen }: Blueprint,
  owner: ContactOwner,
): { id: string; position: Vec } {
  return bodies[owner] ?? stickmen[stickmanIndex(owner)]!;
}

/** Returns what finds where a body or a stickman is at this moment of a run. */
export function positionsIn(run: Run, bodies = run.bodies()): (owner: ContactOwner) => Vec {
  const stickmen = run.stickmen();
  return (owner) => bodies[owner]?.position ?? stickmen[stickmanIndex(owner)]!.joints.pelvis;
}

export function ownersWith({ spec, members }: GoalView, status: MemberStatus): ContactOwner[] {
  return spec.members.filter((_, member) => members[member]!.status === status);
}

/** The members that would still bring a goal nearer. */
export function openOwners(goals: GoalView[]): ContactOwner[] {
  return goals.flatMap((view) => (view.status === 'open' ? ownersWith(view, 'open') : []));
}

/** Whether a goal can no longer be met. */
export function isSpoiled(goals: GoalView[]): boolean {
  return goals.some(({ status }) => status === 'failed');
}
