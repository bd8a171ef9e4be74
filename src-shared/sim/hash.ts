import { digest } from '../math/digest.ts';
import type { BodyView } from './body-view.ts';
import type { SimContext } from './context.ts';
import { changesRun } from './rules/spec.ts';
import { hashedState } from './stickman/view.ts';

/** Proofs carry this, so a part that is added must be left out of a run that does not use it. */
export function hashOf({ blueprint, state }: SimContext, views: BodyView[]): string {
  const bodies = views.map(({ position, rotation, velocity, health, gone }) => [
    position,
    rotation,
    velocity.x,
    velocity.y,
    velocity.spin,
    health,
    gone,
  ]);
  const { stickmen, rules, responses, joints, movers, zones } = state;
  // A rule that only plays a recipe or shows a message is presentation.
  const fired = rules.fired.filter((_, rule) => changesRun(blueprint.rules[rule]!));
  const behaviours = stickmen.length + fired.length > 0 ? [stickmen.map(hashedState), fired] : [];
  const velocities = responses.responders.map(({ velocity }) => velocity);
  const contraptions = [
    ...joints.map(({ broken, motor }) => [broken, motor.on, motor.sign]),
    ...movers.map(({ on, sign, clock }) => [on, sign, clock]),
    ...zones.map(({ on, sign }) => [on, sign]),
  ];
  return digest([
    state.score,
    state.outcome,
    bodies,
    ...behaviours,
    ...velocities,
    ...contraptions,
    ...state.goals.done,
    ...rules.counters,
  ]);
}
