import { stepInto, type Bounds } from '../../math/bounds.ts';
import { distance, length, type Vec } from '../../math/vec.ts';
import type { GoalView } from '../../sim/goals/progress.ts';
import type { GoalSpec } from '../../sim/goals/spec.ts';
import type { BodyView, Run } from '../../sim/run.ts';
import { isSpoiled, ownersWith, placedAs, positionsIn, protectedIn } from '../objectives.ts';

/** Blocks within `units` of a target are its cover. `half` hit points of such blocks give half of the maximum cover. */
const COVER = { units: 170, half: 40, mostHitPoints: 16 };

/**
 * A delivery costs `near` at the edge of its area, and tends to `near + far` with distance. It costs `overshot` more
 * once it has gone past the area or under it, since a shot seldom brings anything back or up.
 */
const DELIVERY = { near: 0.5, far: 3, overshot: 1, leastStart: 100 };

/** Units. What cannot break has to be pushed out of the world, and this far counts as half of the way. */
const HALF_PUSHED = 300;

/** The cost of a member that its goal's `count` can do without. It is not zero, which would mean done. */
const SPARE = 0.01;

/** The cost of a failed goal, and of all of the health of something that must stay whole. */
const SETBACK = { failed: 10, health: 0.4 };

/** So that misses still come out equal. */
function rounded(cost: number): number {
  return Math.round(cost * 100) / 100;
}

function coverOver(position: Vec, blocks: BodyView[]): number {
  return blocks.reduce((sum, block) => {
    const nearness = Math.max(0, 1 - distance(block.position, position) / COVER.units);
    const { breaks, substance } = block.spec;
    const hitPoints = Math.min(COVER.mostHitPoints, breaks ? substance.hit_points * block.health : Infinity);
    return block.position[1] > position[1] + 30 ? sum : sum + nearness * hitPoints;
  }, 0);
}

function deliveryCost(area: Bounds, placed: Vec, position: Vec): number {
  const [atStart, now] = [stepInto(area, placed), stepInto(area, position)];
  const gap = length(now);
  const share = gap / (gap + Math.max(DELIVERY.leastStart, length(atStart)));
  const isPast = now[0] * atStart[0] < 0 || (now[1] < 0 && atStart[1] >= 0);
  return rounded(DELIVERY.near + DELIVERY.far * share + (isPast ? DELIVERY.overshot : 0));
}

/** Keeps the costs of as many members as the goal still needs, the cheapest first. */
function withoutSpares(costs: number[], { spec, done }: GoalView): number[] {
  if (spec.needed >= costs.length) return costs;
  if (done >= spec.needed) return costs.map(() => 0);
  const open = [...costs.keys()].filter((member) => costs[member]! > 0).sort((a, b) => costs[a]! - costs[b]!);
  const spare = open.slice(spec.needed - done);
  return costs.map((cost, member) => (spare.includes(member) ? SPARE : cost));
}

/** For each objective, the work that is left: 0 when it is done, and about 1 to 2 before that. */
export function remainingIn(run: Run, goals: GoalView[], bodies = run.bodies()): number[] {
  const blocks = bodies.filter(({ spec, gone }) => !gone && spec.kind === 'prop' && spec.motion !== 'fixed');
  const positionOf = positionsIn(run, bodies);
  const costOf = ({ goal, area }: GoalSpec, owner: number): number => {
    const [body, position, placed] = [
      bodies[owner],
      positionOf(owner),
      placedAs(run.blueprint, owner).position,
    ];
    if (area) return deliveryCost(area, placed, position);
    const others = body?.spec.kind === 'prop' ? blocks.filter((block) => block !== body) : blocks;
    const cover = coverOver(position, others);
    const isPushed = goal === 'destroy' && !body?.spec.breaks;
    const whole = isPushed ? rounded(HALF_PUSHED / (HALF_PUSHED + distance(position, placed))) : 1;
    const health = goal === 'destroy' && body ? body.health : 1;
    return 1 + 0.45 * health * whole + (0.55 * cover) / (cover + COVER.half);
  };
  return goals.flatMap((view) => {
    if (view.spec.goal === 'protect') return [];
    const costs = view.members.map(({ status }, member) => {
      if (status === 'done') return 0;
      return status === 'lost' ? SETBACK.failed : costOf(view.spec, view.spec.members[member]!);
    });
    return withoutSpares(costs, view);
  });
}

/** What has been thrown away, on the scale of `remainingIn`: harm to what must stay whole, and any failed goal. */
export function setbackIn(run: Run, goals: GoalView[], bodies: BodyView[]): number {
  if (run.outcome !== 'won' && isSpoiled(goals)) return SETBACK.failed;
  const toFetch = goals.flatMap((view) => (view.spec.goal === 'destroy' ? [] : ownersWith(view, 'open')));
  const harm = [...protectedIn(run.blueprint), ...toFetch].map((owner) =>
    bodies[owner]?.gone ? 1 : 1 - (bodies[owner]?.health ?? 1),
  );
  return SETBACK.health * harm.reduce((sum, share) => sum + share, 0);
}
