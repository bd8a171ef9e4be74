import { shallowest, type Separation } from '../../math/separation.ts';
import { add, dot, times, type Vec } from '../../math/vec.ts';
import { movedTo, waysApart, type Solid } from './solids.ts';

export interface Obstruction extends Separation {
  by: Solid;
}

export interface PushOut {
  solid: Solid;
  /** One for each iteration that was used. */
  met: Obstruction[];
  /** True if it is in a gap too narrow for it. */
  wedged: boolean;
}

/** A tolerance in units, above the error of the engine's 32-bit positions, so that props placed flush stay put. */
const NOISE = 0.005;

/** Two pushes count as opposed if the cosine between them is below this. */
const OPPOSED = -0.95;

/**
 * Picks the body with the deepest overlap, so that the floor lifts a prop before a seam in the floor can stop it. For
 * each body it uses the shallowest side, which is the shortest way out.
 */
function worstObstruction(solid: Solid, statics: Solid[], heading: Vec, skin: number): Obstruction | null {
  let worst: Obstruction | null = null;
  for (const by of statics) {
    // Stop at the skin when moving towards a surface, so that a resting prop does not sink through it and hop back.
    const ways = waysApart(solid, by, skin).filter(
      ({ normal, depth }) => depth > NOISE || (depth > NOISE - skin && dot(heading, normal) < -NOISE),
    );
    if (ways.length === 0) continue;
    const way = shallowest(ways);
    if (!worst || way.depth > worst.depth) worst = { ...way, by };
  }
  return worst;
}

/** Moves a solid out of static ones, one minimum translation an iteration. `heading` is the step it just took. */
export function pushOut(
  from: Solid,
  statics: Solid[],
  heading: Vec,
  epsilon: number,
  iterations: number,
): PushOut {
  const met: Obstruction[] = [];
  let [solid, skin] = [from, epsilon];
  while (met.length < iterations) {
    const found = worstObstruction(solid, statics, heading, skin);
    if (!found) break;
    const opposed = met.length > 0 && dot(met.at(-1)!.normal, found.normal) < OPPOSED;
    met.push(found);
    // Between two opposing walls, centre the prop and drop the skin.
    solid = movedTo(
      solid,
      add(solid.position, times(found.normal, (found.depth + skin) / (opposed ? 2 : 1))),
    );
    if (!opposed) continue;
    if (found.depth - skin > NOISE) return { solid, met, wedged: true };
    skin = 0;
  }
  return { solid, met, wedged: false };
}
