import type { Shot } from '../../model/scene.ts';
import type { Blueprint } from '../../sim/blueprint.ts';
import type { Work } from '../pool.ts';
import { holdingStill } from '../settle.ts';

/** A copy of the blueprint in which no joint can break, and what the joints held is fixed and cannot be harmed. */
function jammed(blueprint: Blueprint): Blueprint {
  const jointed = new Set(blueprint.joints.flatMap(({ a, b }) => [a, b]));
  const { bodies } = holdingStill(blueprint, (id) => !jointed.has(id));
  return {
    ...blueprint,
    bodies: bodies.map((spec) => (jointed.has(spec.id) ? { ...spec, breaks: false } : spec)),
    joints: [],
  };
}

/** True if the level has contraptions and these winning shots set none off, or would win just as well without them. */
export async function bypassesContraptions(
  blueprint: Blueprint,
  shots: Shot[],
  { pool, signal }: Work,
): Promise<boolean> {
  if (blueprint.joints.length === 0) return false;
  const [broken, birdsWithout] = await Promise.all([
    pool.run('jointsBroken', { blueprint, shots }, signal),
    pool.run('birdsToWin', { blueprint: jammed(blueprint), shots }, signal),
  ]);
  return broken.length === 0 || birdsWithout !== null;
}
