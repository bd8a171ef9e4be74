import { wrapDegrees } from '../math/angle.ts';
import type { Pose } from '../math/pose.ts';
import { round3, roundPair } from '../math/scalar.ts';
import { distance } from '../math/vec.ts';
import { familyOf, withMembers } from '../model/groups.ts';
import type { Level, Scene } from '../model/scene.ts';
import { blueprintOf, type Blueprint, type BodySpec } from '../sim/blueprint.ts';
import type { ObservedBody } from './jobs/observe.ts';
import type { Work } from './pool.ts';
import { checkRest, REST, watch } from './rest.ts';

/** Simulated seconds after which Settle gives up. */
const PATIENCE = 30;

/** Units and radians a second. */
const STILL = { speed: 5, spin: 0.05 };

/** Less than this is the give of the contacts. Writing it back would turn 940 into 940.02 all over the file. */
const NEGLIGIBLE = { units: 0.25, degrees: 0.1 };

export interface Move {
  id: string;
  from: Pose;
  to: Pose;
  distance: number;
}

export interface Settlement {
  atRest: boolean;
  /** Simulated. */
  seconds: number;
  moved: Move[];
  /** These fall out of the world. They are left where they were authored. */
  lost: string[];
  /** What would not come to rest, when Settle gave up. */
  stillMoving: string[];
}

interface Fall {
  seconds: number;
  bodies: ObservedBody[];
}

export function isStill({ speed, spin }: ObservedBody): boolean {
  return speed < STILL.speed && spin < STILL.spin;
}

/** The same level, in which only the moving bodies that are `free` can move. */
export function holdingStill(blueprint: Blueprint, free: (id: string) => boolean = () => true): Blueprint {
  const bodies = blueprint.bodies.map((spec): BodySpec =>
    spec.motion === 'moving' && free(spec.id) ? spec : { ...spec, motion: 'fixed' },
  );
  return { ...blueprint, bodies };
}

/** Lets the moving bodies go, with every other held, until all is still, one is lost, or time is up. */
async function letFall(blueprint: Blueprint, secondsLeft: number, work: Work): Promise<Fall> {
  const stretches = watch(holdingStill(blueprint), work);
  for (;;) {
    const fall = (await stretches.next()).value;
    work.onProgress?.({ label: 'Letting it fall', share: fall.seconds / (fall.seconds + REST.seconds / 2) });
    const over = fall.seconds >= secondsLeft || (fall.seconds >= REST.seconds && fall.bodies.every(isStill));
    if (over || fall.bodies.some(({ lost }) => lost)) return fall;
  }
}

/** Whether a new pose is worth writing into the level. */
export function hasMoved(from: Pose, to: Pose): boolean {
  return (
    distance(to.position, from.position) > NEGLIGIBLE.units ||
    Math.abs(wrapDegrees(to.rotation - from.rotation)) > NEGLIGIBLE.degrees
  );
}

function adoptPoses(blueprint: Blueprint, { bodies: seen }: Fall, evenNegligible: boolean): Blueprint {
  const bodies = blueprint.bodies.map((spec, index) => {
    const { position, rotation } = seen[index]!;
    if (spec.motion !== 'moving' || !(evenNegligible || hasMoved(spec, { position, rotation }))) return spec;
    return { ...spec, position: roundPair(position), rotation: round3(wrapDegrees(rotation)) };
  });
  return { ...blueprint, bodies };
}

function movesBetween(authored: Blueprint, settled: Blueprint): Move[] {
  const origins = new Map(authored.bodies.map((spec) => [spec.id, spec]));
  return settled.bodies.flatMap(({ id, position, rotation }) => {
    const origin = origins.get(id)!;
    const gap = distance(origin.position, position);
    if (gap === 0 && origin.rotation === rotation) return [];
    const from = { position: origin.position, rotation: origin.rotation };
    return { id, from, to: { position, rotation }, distance: round3(gap) };
  });
}

/**
 * Finds where a level's objects come to rest. Each result is rounded and checked again from a cold start.
 * With `only`, just those objects and the members of those groups may move, and the result speaks of them alone.
 */
export async function settle(level: Level, work: Work, only?: string[]): Promise<Settlement> {
  const chosen = only && withMembers(familyOf(level.scene.objects), only);
  const authored = chosen ? holdingStill(blueprintOf(level), (id) => chosen.has(id)) : blueprintOf(level);
  const lost: string[] = [];
  let current = authored;
  let seconds = 0;
  let rounds = 0;
  let stillMoving: string[] = [];

  for (;;) {
    const rest = await checkRest(current, work);
    if (rest.atRest) {
      stillMoving = [];
      break;
    }
    if (seconds >= PATIENCE) {
      stillMoving = [...new Set([...stillMoving, ...rest.restless])];
      break;
    }
    const fall = await letFall(current, PATIENCE - seconds, work);
    const fallen = new Set(fall.bodies.filter((body) => body.lost).map(({ id }) => id));
    if (fallen.size > 0) {
      // Begin again without them: they stay where they are, so what they struck on the way must stay too.
      lost.push(...fallen);
      current = { ...current, bodies: current.bodies.filter(({ id }) => !fallen.has(id)) };
      continue;
    }
    seconds += fall.seconds;
    stillMoving = fall.bodies.filter((body) => !isStill(body)).map(({ id }) => id);
    current = adoptPoses(current, fall, rounds++ > 0);
  }

  return {
    atRest: lost.length === 0 && stillMoving.length === 0,
    seconds: Math.max(seconds, REST.seconds),
    moved: movesBetween(authored, current),
    lost,
    stillMoving,
  };
}

export function applyMoves(scene: Scene, moves: Move[]): Scene {
  if (moves.length === 0) return scene;
  const poses = new Map(moves.map(({ id, to }) => [id, to]));
  const objects = scene.objects.map((object) => {
    const pose = poses.get(object.stage_object_id);
    return pose ? { ...object, ...pose } : object;
  });
  return { ...scene, objects };
}
