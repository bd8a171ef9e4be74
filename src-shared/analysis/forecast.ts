import { wrapDegrees } from '../math/angle.ts';
import type { Outline } from '../math/outline.ts';
import { distance, type Vec } from '../math/vec.ts';
import type { PlacedShape } from '../model/objects/definition.ts';
import type { Level } from '../model/scene.ts';
import { blueprintOf } from '../sim/blueprint.ts';
import type { ObservedBody } from './jobs/observe.ts';
import type { Work } from './pool.ts';
import { checkRest, REST, watch } from './rest.ts';
import { holdingStill, isStill } from './settle.ts';

/** Where a piece ends up, and the path that it takes. */
export interface Ghost extends PlacedShape {
  id: string;
  path: Vec[];
  /** It leaves the world, at the end of its path. */
  lost: boolean;
}

/** The most seconds to simulate, and the most ghosts to show before they become impossible to tell apart. */
const FORECAST = { seconds: 10, ghosts: 200 };

/** How long jointed bodies must be still for, since what swings is also still for a moment at each end. */
const CALM_SECONDS = 1;

/** Often enough for a fall to look like a curve. */
const LOOK_EVERY_TICKS = 4;

/** A smaller move gets no ghost, which would only blur the piece's own outline. */
const NOTICEABLE = { units: 3, degrees: 2 };

/** Units between the points of a path. */
const PATH_STEP = 6;

function ghostOf({ id, position, rotation, lost }: ObservedBody, outline: Outline, path: Vec[]): Ghost {
  return { id, position, rotation, outline, lost, path: [...path, position] };
}

/** Lets a level fall as Settle does, and says where each piece that moves comes to rest, farthest first. */
export async function forecast(level: Level, work: Work): Promise<Ghost[]> {
  const blueprint = holdingStill(blueprintOf(level));
  const paths = blueprint.bodies.map(({ position }) => [position]);
  const stretches = watch(blueprint, work, { stretch: LOOK_EVERY_TICKS, mode: 'damped' });
  const calm = blueprint.joints.length > 0 ? CALM_SECONDS : 0;
  let stillFrom = 0;
  for (;;) {
    const { seconds, bodies } = (await stretches.next()).value;
    paths.forEach((path, index) => {
      const { position } = bodies[index]!;
      if (distance(path.at(-1)!, position) >= PATH_STEP) path.push(position);
    });
    if (!bodies.every(isStill)) stillFrom = seconds + calm;
    if (seconds < FORECAST.seconds && (seconds < REST.seconds || seconds <= stillFrom)) continue;

    const moves = blueprint.bodies.flatMap((spec, index) => {
      const body = bodies[index]!;
      const shift = distance(spec.position, body.position);
      const turn = spec.outline.type === 'circle' ? 0 : Math.abs(wrapDegrees(body.rotation - spec.rotation));
      const noticeable = body.lost || shift > NOTICEABLE.units || turn > NOTICEABLE.degrees;
      return noticeable ? { shift, ghost: ghostOf(body, spec.outline, paths[index]!) } : [];
    });
    // With sleeping off, a ball may creep or a stack sway in a level that Settle treats as at rest. Show nothing
    // then.
    if (moves.length > 0 && (await checkRest(blueprint, work)).restless.length === 0) return [];
    return moves
      .sort((a, b) => b.shift - a.shift)
      .slice(0, FORECAST.ghosts)
      .map(({ ghost }) => ghost);
  }
}
