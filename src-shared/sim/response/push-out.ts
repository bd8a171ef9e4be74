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
  /** It is in a gap too narrow for it. */
  wedged: boolean;
}

/** Units. The engine's 32-bit positions are off by less than this, so what was placed flush stays put. */
const NOISE = 0.005;

/** The cosine between two pushes that undo each other. */
const OPPOSED = -0.95;

/**
 * The deepest comes first, so that the floor lifts a prop before a seam in it can stop it. Of one body's sides
 * it is the shallowest, which is the shortest way out.
 */
function worstObstruction(solid: Solid, statics: Solid[], heading: Vec, skin: number): Obstruction | null {
  let worst: Obstruction | null = null;
  for (const by of statics) {
    // What it moves towards stops it at the skin, so that at rest it does not drop through the skin and hop back.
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
    // Between two walls it takes the middle, and does without the skin.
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
