import { wrapDegrees } from '../math/angle.ts';
import type { Pose } from '../math/pose.ts';
import { round3, roundPair } from '../math/scalar.ts';
import { distance } from '../math/vec.ts';
import { hierarchyOf, withMembers } from '../model/groups.ts';
import { withJointsKept } from '../model/objects/joint.ts';
import type { Level, Scene } from '../model/scene.ts';
import { blueprintOf, type Blueprint } from '../sim/blueprint.ts';
import type { BodySpec } from '../sim/body-spec.ts';
import { groupsOf } from '../sim/joints/groups.ts';
import { layoutOf } from '../sim/joints/layout.ts';
import type { Diagnosis } from './diagnose.ts';
import type { ObservedBody } from './jobs/observe.ts';
import type { Overload } from './overloads.ts';
import type { Work } from './pool.ts';
import { checkRest, checkStill, REST, watch } from './rest.ts';
import { findSinking } from './sinking.ts';

/** Simulated seconds after which Settle gives up. */
const PATIENCE = 30;

/** A body falls asleep slightly before it would stop, so finding its resting pose may take a few rounds. */
const SLEEP_ROUNDS = 3;

/** Units and radians per second. */
const STILL = { speed: 5, spin: 0.05 };

/** A smaller move is only contact softness. Writing it back would turn 940 into 940.02 all over the file. */
const NEGLIGIBLE = { units: 0.25, degrees: 0.1 };

export interface Move {
  id: string;
  from: Pose;
  to: Pose;
  distance: number;
}

export interface Settlement {
  atRest: boolean;
  /** In simulated time. */
  seconds: number;
  moved: Move[];
  /** These fall out of the world. They are left where they were authored. */
  lost: string[];
  /** What would not come to rest, when Settle gave up. */
  stillMoving: string[];
  /** The joints that would break under what they hold, once it has come to rest. */
  overloads: Overload[];
  /** The heavy bodies that rest sunk into light ones. */
  sinking: Diagnosis[];
}

interface Fall {
  seconds: number;
  bodies: ObservedBody[];
}

export function isStill({ speed, spin }: ObservedBody): boolean {
  return speed < STILL.speed && spin < STILL.spin;
}

/**
 * A copy of the blueprint in which every body is fixed, except the moving bodies for which `free` is true. Welded parts
 * are one body, so one that is held holds the others.
 */
export function holdingStill(blueprint: Blueprint, free: (id: string) => boolean = () => true): Blueprint {
  const isFree = (spec: BodySpec): boolean => spec.motion === 'moving' && free(spec.id);
  const held = new Set(
    groupsOf(layoutOf(blueprint).fused.values())
      .map((parts) => parts.map((body) => blueprint.bodies[body]!))
      .filter((parts) => !parts.every(isFree))
      .flat(),
  );
  const bodies = blueprint.bodies.map((spec): BodySpec =>
    isFree(spec) && !held.has(spec) ? spec : { ...spec, motion: 'fixed' },
  );
  return { ...blueprint, bodies };
}

/** Simulates the moving bodies, with all others fixed, until they stop, one leaves the world, or time is up. */
async function letFall(blueprint: Blueprint, secondsLeft: number, work: Work): Promise<Fall> {
  const stretches = watch(holdingStill(blueprint), work, { mode: 'damped' });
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

/** One possible result of settling. `blueprint` omits the bodies that left the world. */
interface Ending extends Pick<Settlement, 'seconds' | 'lost' | 'stillMoving'> {
  blueprint: Blueprint;
  overloads?: Overload[] | undefined;
}

function without(blueprint: Blueprint, ids: string[]): Blueprint {
  return { ...blueprint, bodies: blueprint.bodies.filter(({ id }) => !ids.includes(id)) };
}

/** Simulates repeatedly with sleeping off, until the rounded poses stay still in a new run. */
async function settleAwake(authored: Blueprint, work: Work): Promise<Ending> {
  const lost: string[] = [];
  let [blueprint, seconds, rounds] = [authored, 0, 0];
  for (;;) {
    const fall = await letFall(blueprint, PATIENCE - seconds, work);
    const fallen = fall.bodies.filter((body) => body.lost).map(({ id }) => id);
    lost.push(...fallen);
    if (fallen.length > 0) {
      // Restart without the fallen bodies. They keep their authored poses, so their hits on the way must not count.
      blueprint = without(blueprint, fallen);
    } else {
      seconds += fall.seconds;
      blueprint = adoptPoses(blueprint, fall, rounds++ > 0);
    }
    const { restless, overloads } = await checkStill(blueprint, work);
    if (restless.length === 0) return { blueprint, seconds, lost, stillMoving: [], overloads };
    if (seconds < PATIENCE) continue;
    const moving = fall.bodies.filter((body) => !isStill(body)).map(({ id }) => id);
    return { blueprint, seconds, lost, stillMoving: [...new Set([...moving, ...restless])], overloads };
  }
}

/** Null when a body is lost, or they never all sleep. */
async function letSleep(blueprint: Blueprint, work: Work): Promise<Fall | null> {
  for await (const fall of watch(holdingStill(blueprint), work, { mode: 'as_played' })) {
    work.onProgress?.({ label: 'Letting it fall', share: fall.seconds / PATIENCE });
    if (fall.bodies.some(({ lost }) => lost)) break;
    if (fall.asleep) return fall;
    if (fall.seconds >= PATIENCE) break;
  }
  return null;
}

/** Adopts the poses in which PLAY would put the bodies to sleep. Null if those poses are not at rest. */
async function settleAsPlayed(start: Ending, work: Work): Promise<Ending | null> {
  let { blueprint, seconds } = start;
  for (let round = 0; round < SLEEP_ROUNDS; round++) {
    const fall = await letSleep(blueprint, work);
    if (!fall) break;
    seconds += fall.seconds;
    blueprint = adoptPoses(blueprint, fall, round > 0);
    const { restless, overloads } = await checkRest(blueprint, work);
    if (restless.length === 0) return { ...start, blueprint, seconds, stillMoving: [], overloads };
  }
  return null;
}

async function findRest(authored: Blueprint, work: Work): Promise<Ending> {
  const untouched: Ending = { blueprint: authored, seconds: 0, lost: [], stillMoving: [] };
  const { restless, overloads } = await checkRest(authored, work);
  if (restless.length === 0) return { ...untouched, overloads };
  const awake = await settleAwake(authored, work);
  const { lost } = awake;
  // With sleeping off, a ball may creep or a tall stack sway for ever, or fall, although in PLAY both soon sleep.
  const starts = [
    ...(lost.length > 0 ? [untouched] : []),
    ...(awake.stillMoving.length > 0
      ? [{ ...untouched, blueprint: without(authored, lost), lost }, awake]
      : []),
  ];
  for (const start of starts) {
    const asleep = await settleAsPlayed(start, work);
    if (asleep) return asleep;
  }
  return awake;
}

/** A lost body is left where it was placed. So is all that is jointed to it, or its joints would be torn apart. */
async function findRestUntorn(authored: Blueprint, work: Work): Promise<Ending> {
  const ending = await findRest(authored, work);
  const tied = layoutOf(authored)
    .machines.map(({ bodies }) => bodies.map((body) => authored.bodies[body]!.id))
    .filter((ids) => ids.some((id) => ending.lost.includes(id)))
    .flat();
  if (tied.every((id) => ending.lost.includes(id))) return ending;
  const held = holdingStill(without(authored, ending.lost), (id) => !tied.includes(id));
  const again = await findRestUntorn(held, work);
  return { ...again, lost: [...ending.lost, ...again.lost] };
}

/**
 * Finds where a level's objects come to rest. Each result is rounded and checked again in a new run. With `only`, just
 * those objects and the members of those groups may move, and the result covers only them.
 */
export async function settle(level: Level, work: Work, only?: string[]): Promise<Settlement> {
  const chosen = only && withMembers(hierarchyOf(level.scene.objects), only);
  const authored = chosen ? holdingStill(blueprintOf(level), (id) => chosen.has(id)) : blueprintOf(level);
  const { blueprint, seconds, lost, stillMoving, overloads = [] } = await findRestUntorn(authored, work);
  const atRest = lost.length + stillMoving.length + overloads.length === 0;
  const moved = movesBetween(authored, blueprint);
  const sinking = atRest ? findSinking({ ...level, scene: applyMoves(level.scene, moved) }) : [];
  return {
    atRest,
    seconds: Math.max(seconds, REST.seconds),
    moved,
    lost,
    stillMoving,
    overloads,
    sinking: sinking.filter(({ ids }) => !chosen || ids.every((id) => chosen.has(id))),
  };
}

/** The ids of the objects that the designer should look at. */
export function troubledBy({ lost, stillMoving, overloads, sinking }: Settlement): string[] {
  return [
    ...new Set([
      ...lost,
      ...stillMoving,
      ...overloads.map(({ id }) => id),
      ...sinking.flatMap(({ ids }) => ids),
    ]),
  ];
}

export function applyMoves(scene: Scene, moves: Move[]): Scene {
  if (moves.length === 0) return scene;
  const poses = new Map(moves.map(({ id, to }) => [id, to]));
  const objects = scene.objects.map((object) => {
    const pose = poses.get(object.stage_object_id);
    return pose ? { ...object, ...pose } : object;
  });
  return { ...scene, objects: withJointsKept(scene.objects, objects) };
}
