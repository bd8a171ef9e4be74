import pMap from 'p-map';
import { compareText } from '../math/scalar.ts';
import { worldBounds } from '../model/geometry.ts';
import { counted } from '../model/nouns.ts';
import { plural } from '../model/problem.ts';
import type { GoalKind, Nouns } from '../model/scene.ts';
import type { Blueprint } from '../sim/blueprint.ts';
import type { BodySpec } from '../sim/body-spec.ts';
import { layoutOf } from '../sim/joints/layout.ts';
import type { JointSpec } from '../sim/joints/spec.ts';
import { placedAs } from './objectives.ts';
import type { Work } from './pool.ts';
import { watch } from './rest.ts';
import { isStill } from './settle.ts';

/** What comes down when one block or joint is taken away. */
export interface Load {
  id: string;
  /** The ids of the other blocks and the pigs. */
  falls: string[];
  /** How many of them are pigs. */
  pigs: number;
  /** For each of them that a written goal is about, the kind of that goal. Absent if there is none. */
  goals?: GoalKind[];
}

export interface Loads {
  /** The blocks and joints that have been tried, heaviest load first. */
  loads: Load[];
  /**
   * `planned` is the number that will be tried; `leftOut` is the number skipped because the level is large.
   */
  planned: number;
  leftOut: number;
  /** The pieces that fall even with nothing removed. They are neither tried nor counted. */
  unstable: string[];
}

/** A piece has fallen if it moves or turns by more than this, or leaves the world, within `seconds`. */
const FALL = { units: 10, degrees: 10, seconds: 3 };

/** Each block or joint that is tried costs a run of all the bodies, so their product is bounded. */
const MOST_BODY_RUNS = 90_000;

async function fallers(blueprint: Blueprint, work: Work): Promise<string[]> {
  const fallen = new Set<string>();
  for await (const { seconds, bodies } of watch(blueprint, work)) {
    for (const { id, shift, turn, lost } of bodies)
      if (lost || shift > FALL.units || turn > FALL.degrees) fallen.add(id);
    if (seconds >= FALL.seconds || bodies.every(isStill)) break;
  }
  return [...fallen];
}

/** Sorts blocks by how many bodies are above them, so that a limited search tries the likely supports first. */
function likeliestFirst(blocks: BodySpec[], bodies: BodySpec[]): BodySpec[] {
  const loose = bodies.filter(({ motion }) => motion === 'moving').map(worldBounds);
  return blocks
    .map((block) => {
      const { min, max } = worldBounds(block);
      const above = loose.filter(
        (other) => other.min[1] < min[1] && other.min[0] < max[0] && other.max[0] > min[0],
      );
      return { block, above: above.length };
    })
    .sort((a, b) => b.above - a.above)
    .map(({ block }) => block);
}

/** The joints that hold anything that can move. Those that a shot can part come first, for a limited search. */
function workingJoints(blueprint: Blueprint): JointSpec[] {
  const { machineOfJoint } = layoutOf(blueprint);
  const canPart = ({ cuttable, breaksAt }: JointSpec): number => Number(cuttable || breaksAt !== null);
  return blueprint.joints
    .filter((_, joint) => machineOfJoint.has(joint))
    .sort((a, b) => canPart(b) - canPart(a));
}

/**
 * Removes each block that is not fixed and then each joint, one at a time, with damage off. `tell` is called with each
 * partial result.
 */
export async function findLoads(
  blueprint: Blueprint,
  work: Work,
  tell?: (soFar: Loads) => void,
  mostBodyRuns = MOST_BODY_RUNS,
): Promise<Loads> {
  const { bodies } = blueprint;
  const unstable = await fallers(blueprint, work);
  const fallsAnyway = new Set(unstable);
  const pigs = new Set(bodies.filter(({ kind }) => kind === 'pig').map(({ id }) => id));
  const members = blueprint.goals.flatMap(({ goal, usual, members: owners }) =>
    usual ? [] : owners.map((owner) => ({ goal, id: placedAs(blueprint, owner).id })),
  );
  const blocks = bodies.filter(
    ({ id, kind, motion }) => kind === 'prop' && motion !== 'fixed' && !fallsAnyway.has(id),
  );
  const joints = workingJoints(blueprint);
  const most = Math.ceil(mostBodyRuns / bodies.length);
  const tried = [...likeliestFirst(blocks, bodies).slice(0, most), ...joints.slice(0, most)];

  const leftOut = blocks.length + joints.length - tried.length;
  let found: Loads = { loads: [], planned: tried.length, leftOut, unstable };
  const takeAway = async (part: BodySpec | JointSpec): Promise<void> => {
    const without = {
      ...blueprint,
      bodies: bodies.filter((other) => other !== part),
      joints: blueprint.joints.filter((other) => other !== part),
    };
    const falls = (await fallers(without, work)).filter((id) => !fallsAnyway.has(id)).sort(compareText);
    const goals = members.flatMap(({ goal, id }) => (falls.includes(id) ? goal : []));
    const load = { id: part.id, falls, pigs: falls.filter((id) => pigs.has(id)).length };
    const loads = [...found.loads, goals.length > 0 ? { ...load, goals } : load];
    found = {
      ...found,
      loads: loads.sort((a, b) => b.falls.length - a.falls.length || compareText(a.id, b.id)),
    };
    work.onProgress?.({ label: 'Taking blocks away', share: loads.length / tried.length });
    tell?.(found);
  };
  // Limit the concurrency, so that other work on the same pool does not queue behind all of these.
  await pMap(tried, takeAway, { concurrency: 2 * work.pool.size });
  return found;
}

/** Such as "3 blocks and 1 pig". */
export function countPieces(blocks: number, pigs: number, { target }: Nouns): string {
  const counts = [
    ...(blocks > 0 ? [plural(blocks, 'block')] : []),
    ...(pigs > 0 ? [counted(pigs, target)] : []),
  ];
  return counts.join(' and ') || 'nothing';
}

/** Such as "3 blocks and 1 pig (2 to deliver)". */
export function describeLoad({ falls, pigs, goals = [] }: Load, nouns: Nouns): string {
  const roles = [...new Set(goals)].map(
    (kind) => `${goals.filter((goal) => goal === kind).length} to ${kind}`,
  );
  return countPieces(falls.length - pigs, pigs, nouns) + (roles.length > 0 ? ` (${roles.join(', ')})` : '');
}
