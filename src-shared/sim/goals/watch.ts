import type { Bounds } from '../../math/bounds.ts';
import { isOutsideWorld } from '../../model/geometry.ts';
import type { ContactOwner } from '../contact-owners.ts';
import type { SimContext } from '../context.ts';
import { allGoalsMet, countMembers, isGone } from './progress.ts';
import { hasWrittenGoals } from './spec.ts';

/**
 * An object is in an area when its centre is. One that falls out of the world from there stays in it, so that a pit needs
 * no floor.
 */
function isInside(sim: SimContext, owner: ContactOwner, { min, max }: Bounds, wasInside: boolean): boolean {
  const man = sim.stickman(owner);
  const position = man ? man.posture.pelvis : sim.pose(owner).position;
  const isBeyondWorld = isOutsideWorld(position, sim.blueprint.size, 0);
  if (isGone(sim, owner)) return wasInside && isBeyondWorld;
  const [x, y] = position;
  return (wasInside && isBeyondWorld) || (x >= min[0] && x <= max[0] && y >= min[1] && y <= max[1]);
}

function noteMembers(sim: SimContext): void {
  const { inside, felled } = sim.state.goals;
  sim.blueprint.goals.forEach(({ goal, members, area }, index) => {
    const before = inside[index] ?? [];
    inside[index] = area
      ? members.filter((owner) => isInside(sim, owner, area, before.includes(owner)))
      : before;
    if (goal !== 'protect') return;
    for (const owner of members)
      if (sim.stickman(owner)?.mode === 'ragdoll' && !felled.includes(owner)) felled.push(owner);
  });
}

export function startGoals(sim: SimContext): void {
  if (!hasWrittenGoals(sim.blueprint.goals)) return;
  noteMembers(sim);
  sim.state.goals.done = sim.blueprint.goals.map((_, goal) => countMembers(sim, goal, 'done'));
}

/** Brings the goals up to date with this tick, and tells of each whose count has changed. */
export function watchGoals(sim: SimContext): void {
  const { goals, outcome, tick } = sim.state;
  if (goals.done.length === 0 || outcome !== null) return;
  noteMembers(sim);
  sim.blueprint.goals.forEach(({ id, needed }, goal) => {
    const [done, before] = [countMembers(sim, goal, 'done'), goals.done[goal]!];
    goals.done[goal] = done;
    if (done !== before) sim.emit(id, { type: 'goal_progress', goal, done, needed, gained: done > before });
  });
  goals.metSince = allGoalsMet(sim) ? (goals.metSince ?? tick) : null;
}
