import { convexPieces } from '../../src-shared/math/convex.ts';
import { boundsOf, boundsOverlap } from '../../src-shared/math/bounds.ts';
import { edgesOf, nearestPoint, polygonsMeet, segmentsMeet } from '../../src-shared/math/polygon.ts';
import { toWorld } from '../../src-shared/math/pose.ts';
import { seededRandom } from '../../src-shared/math/random.ts';
import { add, distance, times, type Vec } from '../../src-shared/math/vec.ts';
import { shapeOf, worldPoints } from '../../src-shared/model/geometry.ts';
import { sameData } from '../../src-shared/model/json.ts';
import { objectsOfType, type Level } from '../../src-shared/model/scene.ts';
import { blueprintOf, type Blueprint } from '../../src-shared/sim/blueprint.ts';
import type { BodySpec } from '../../src-shared/sim/body-spec.ts';
import { toTicks } from '../../src-shared/sim/constants.ts';
import { passingPairs } from '../../src-shared/sim/joints/passing.ts';
import { Run, type BodyView } from '../../src-shared/sim/run.ts';
import { ShotPlayer } from '../../src-shared/sim/slingshot/shot-player.ts';
import { randomLevel, randomShot } from './random-level.ts';

/** What is followed through a run: a point that is deep inside something. */
interface Marker {
  at: Vec;
  mover: Pick<BodySpec, 'id' | 'layer' | 'collidesWith'>;
}

const MAN = { layer: 'stickmen' as const, collidesWith: ['terrain' as const, 'props' as const] };

/** Ticks for which a clone is compared with its original. */
const COMPARED_TICKS = 20;

const middles = new WeakMap<BodySpec['outline'], Vec>();

/** An arch's origin is in its opening, so this takes the middle of one convex piece. */
function middleOf({ outline }: BodySpec): Vec {
  if (outline.type !== 'polygon') return [0, 0];
  if (!middles.has(outline)) {
    const [piece] = convexPieces(outline.points);
    middles.set(outline, times(piece!.reduce(add), 1 / piece!.length));
  }
  return middles.get(outline)!;
}

/** A mover, or a kinematic prop that another one tows, goes where it is taken, by design. */
function isTowed({ responses }: Blueprint, { id, motion, driven }: BodySpec): boolean {
  if (driven) return true;
  return motion === 'kinematic' && responses.some((driver) => driver.id !== id && driver.moves.includes(id));
}

function markersOf(run: Run, bodies: BodyView[]): Map<string, Marker> {
  const markers = new Map<string, Marker>();
  bodies.forEach((body, index) => {
    const { spec, gone } = body;
    if (!gone && spec.motion !== 'fixed' && !isTowed(run.blueprint, spec))
      markers.set(`body ${index}`, { at: toWorld(body, middleOf(spec)), mover: spec });
  });
  // A ragdoll's parts are among the bodies. Getting up is an animation, in which his hips may brush through a corner.
  for (const { id, mode, joints } of run.stickmen())
    if (mode === 'ground' || mode === 'air') markers.set(id, { at: joints.pelvis, mover: { id, ...MAN } });
  return markers;
}

/** Returns what checks a run after each of its ticks. It knows nothing of how the simulation keeps walls solid. */
function watchForFaults(level: Level, blueprint: Blueprint): (run: Run) => string | null {
  const solids = blueprint.bodies.flatMap((spec, index) => {
    const points = worldPoints(spec);
    return spec.motion === 'fixed'
      ? { spec, index, points, edges: edgesOf(points), bounds: boundsOf(points) }
      : [];
  });
  // A stickman or a kinematic prop that was placed in a solid takes the shortest way out, wherever that leads.
  // To a kinematic prop, a start-still one is such a solid too.
  const held = blueprint.bodies.filter(({ motion }) => motion === 'start_still').map(worldPoints);
  const buried = level.scene.objects
    .filter(
      (object) =>
        object.type === 'stickman' || (object.type === 'prop' && object.roles.motion === 'kinematic'),
    )
    .filter((object) =>
      [...solids.map(({ points }) => points), ...(object.type === 'prop' ? held : [])].some((points) =>
        polygonsMeet(points, worldPoints(shapeOf(object, level))),
      ),
    )
    .map((object) => object.stage_object_id);
  // A stickman steps into a prop in order to use it.
  const used = [
    ...objectsOfType(level.scene, 'stickman').flatMap(({ actions }) => actions),
    ...level.scene.rules.flatMap((rule) => rule.then.flatMap(({ action }) => action ?? [])),
  ].map(({ object }) => object);
  let before = new Map<string, Marker>();
  let passesNext = passingPairs(blueprint.joints, blueprint.bodies);
  const embedded = new Set<string>();
  return (run) => {
    const bodies = run.bodies();
    const markers = markersOf(run, bodies);
    const earlier = before;
    before = markers;
    const intact = run.joints().filter(({ broken }) => !broken);
    // The joints as they were during the step decide what could pass through what.
    const passes = passesNext;
    passesNext = passingPairs(
      intact.map(({ spec }) => spec),
      blueprint.bodies,
    );
    const broken = bodies.find(
      ({ position, rotation, velocity: { x, y, spin }, health }) =>
        !Number.isFinite(position[0] + position[1] + rotation + x + y + spin + health),
    );
    if (broken) return `${broken.spec.id} has a number that is not finite`;
    for (const [key, { at, mover }] of markers) {
      if (!at.every(Number.isFinite)) return `${mover.id} has a number that is not finite`;
      if (buried.includes(mover.id)) continue;
      const from = earlier.get(key)?.at;
      if (from && from[0] === at[0] && from[1] === at[1]) continue;
      const path = boundsOf([from ?? at, at]);
      const near = solids.filter(
        ({ spec, index, bounds }) =>
          boundsOverlap(bounds, path) &&
          !(mover.layer === 'stickmen' && spec.kind === 'prop' && used.includes(spec.id)) &&
          !bodies[index]!.gone &&
          spec.collidesWith.includes(mover.layer) &&
          mover.collidesWith.includes(spec.layer),
      );
      // What was placed or made inside a solid, or on its very edge, or that a joint lets into one, may leave it by any side.
      if (!from || embedded.has(key) || near.some(({ spec }) => passes(mover.id, spec.id))) {
        if (near.some(({ points }) => distance(nearestPoint(points, at), at) < 0.001)) embedded.add(key);
        else embedded.delete(key);
        continue;
      }
      const wall = near.find(({ edges }) => edges.some((edge) => segmentsMeet(edge, [from, at])));
      if (wall) return `${key} ${mover.id} went into ${wall.spec.id}`;
    }
    return null;
  };
}

/** Whether a copy of the run, made now, goes on as the run itself does. Returns the copy, to play on with. */
function cloneAndCompare(run: Run, step: (run: Run) => void): Run | null {
  const copy = Run.restore(run.blueprint, structuredClone(run.snapshot()));
  const twin = copy.clone();
  for (let tick = 0; tick < COMPARED_TICKS; tick++) [run, twin].forEach(step);
  const same = run.hash() === twin.hash() && sameData(run.goals(), twin.goals());
  run.free();
  twin.free();
  if (!same) copy.free();
  return same ? copy : null;
}

/** Plays one seed's level with random shots, and says how many it fired and what, if anything, went wrong. */
export function soak(seed: number): { shots: number; fault: string | null } {
  const random = seededRandom(seed);
  const level = randomLevel(random);
  const blueprint = blueprintOf(level);
  const shots = blueprint.sling!.birds.map(() => randomShot(random));
  const check = watchForFaults(level, blueprint);
  // Most of what can go wrong does so soon after a launch, so only one level in ten waits for its shots to end.
  const patience = seed % 10 === 0 ? Infinity : toTicks(2);
  let run = Run.start(blueprint);
  let player = new ShotPlayer(run, shots, false);
  let fault = check(run);
  try {
    while (!fault && !player.done && run.ticksInPhase < patience) {
      if (random() < 1 / 200) {
        const copy = cloneAndCompare(run, (one) => ShotPlayer.resuming(one, shots).step());
        if (!copy) return { shots: 0, fault: `Seed ${seed}: a clone parted from its original` };
        run = copy;
        player = ShotPlayer.resuming(run, shots);
      }
      player.step();
      fault = check(run);
    }
  } catch (error) {
    fault = String(error);
  }
  const result = { shots: run.shots.length, fault: fault && `Seed ${seed}, tick ${run.tick}: ${fault}` };
  run.free();
  return result;
}

/** Soaks seeds from `first` on until so many shots have been fired, and returns the faults. */
export function soakShots(first: number, wanted: number): string[] {
  const faults: string[] = [];
  for (let [seed, fired] = [first, 0]; fired < wanted && faults.length < 20; seed++) {
    const { shots, fault } = soak(seed);
    fired += shots;
    if (fault) faults.push(fault);
  }
  return faults;
}
