import { edgesOf, segmentsMeet, type Segment } from '../../math/polygon.ts';
import { smoothStep } from '../../math/scalar.ts';
import { add, distance, type Vec } from '../../math/vec.ts';
import { toTicks } from '../constants.ts';
import { BUILD, HULL } from './measures.ts';
import { enter, type TickContext } from './tick-context.ts';
import { groundAt, intrudes, supportAt, type Support } from './probes.ts';
import { bodiesOf, removeRagdoll } from './ragdoll.ts';
import { groundVelocity } from './riding.ts';
import { eachLimb, HANGING, mixPostures, standingPosture, type Posture } from './rig.ts';
import { footholdAt, plant, standingRoom } from './standing.ts';

/** He is at rest when every part has been slower than `speed`, in units per second, for `ticks`. */
const REST = { speed: 30, ticks: toTicks(0.5) };

/**
 * After `ticks` as a ragdoll, this looser speed limit applies, so that he can get up from something that keeps moving.
 */
const RESTLESS = { speed: 150, ticks: toTicks(5) };

/** The duration of each stage of getting up: to sitting or all fours, to a squat, and to standing. */
const STAGE_TICKS = [toTicks(0.45), toTicks(0.4), toTicks(0.45)];

/** Units to either side of where he lies that he looks for room to stand. */
const SHIFTS = [0, 16, -16, 32, -32, 52, -52, 76, -76];

/** How far below his pelvis to look for ground, in units. He may be draped over something. */
const DEEPEST_FOOTING = 90;

/** Counts the ticks for which the ragdoll has been still, or has moved only with the ground under it. */
export function watchRagdoll({ sim, man, edges }: TickContext): void {
  const limit = sim.state.tick - man.since > RESTLESS.ticks ? RESTLESS.speed : REST.speed;
  const [x, y] = man.root;
  const ground = groundVelocity(sim, supportAt(edges, x, y - HULL.step, y + DEEPEST_FOOTING));
  const still = bodiesOf(man).every((body) => distance(sim.physics.linearVelocity(body), ground) < limit);
  man.ragdoll!.stillTicks = still ? man.ragdoll!.stillTicks + 1 : 0;
}

export function hasRested({ man }: TickContext): boolean {
  return (man.ragdoll?.stillTicks ?? 0) >= REST.ticks;
}

/** Finds room for him to stand up. Loose props do not block him: he stands in front of them. */
export function placeToRise({
  sim,
  man,
  solids,
  edges,
}: TickContext): { x: number; support: Support } | null {
  const walls = solids.filter(({ body }) => sim.physics.movement(body).inverseMass === 0);
  const [x, y] = man.posture.pelvis;
  for (const shift of SHIFTS) {
    const support = standingRoom(
      edges,
      walls,
      x + shift,
      y - HULL.step - Math.abs(shift) / 2,
      y + DEEPEST_FOOTING,
    );
    if (!support) continue;
    // Reject a place that lies beyond a wall, however thin.
    const way: Segment = [
      [x, y],
      [x + shift, Math.min(y, support.y - HULL.step)],
    ];
    if (!walls.some(({ points }) => edgesOf(points).some((edge) => segmentsMeet(edge, way))))
      return { x: x + shift, support };
  }
  return null;
}

export function startRising(context: TickContext): void {
  const { sim, man, solids } = context;
  const place = placeToRise(context);
  if (!place) return;
  removeRagdoll(sim, man);
  plant(context, place.x, place.support);
  enter(sim, man, 'rising');
  man.lying = man.posture;
  man.passing = solids.filter((solid) => intrudes(solid, man.root)).map(({ body }) => body);
}

function stagesOf(context: TickContext, lying: Posture): Posture[] {
  const { man } = context;
  const { root, facing } = man;
  const onGround = (ahead: number): Vec => add(footholdAt(context, root[0] + ahead * facing), [0, -2]);
  const at = (ahead: number, up: number): Vec => [root[0] + ahead * facing, root[1] - up];
  const feet = eachLimb((limb) => man.feet[limb].at);
  const faceDown = lying.lean * facing > 0;
  const propped: Posture = faceDown
    ? {
        pelvis: at(-6, 43),
        lean: 78 * facing,
        nod: -25 * facing,
        hands: [onGround(44), onGround(34)],
        feet: [onGround(-46), onGround(-38)],
      }
    : {
        pelvis: at(-14, 7),
        lean: -18 * facing,
        nod: 25 * facing,
        hands: [onGround(-48), onGround(-40)],
        feet: [onGround(24), onGround(34)],
      };
  const squat = {
    pelvis: at(-16, 33),
    lean: 48 * facing,
    nod: -20 * facing,
    hands: [at(44, 26), at(34, 16)] as Posture['hands'],
    feet,
  };
  return [lying, propped, squat, { ...standingPosture(root, facing), feet }];
}

/** A knee or an elbow that would bend into the ground is foreshortened, as if it went out to the side. */
export function keepAboveGround({ edges, man: { joints } }: TickContext): void {
  for (const name of ['nearElbow', 'farElbow', 'nearKnee', 'farKnee'] as const) {
    const [x, y] = joints[name];
    const ground = groundAt(edges, x, y - BUILD.legBone, y + BUILD.limbRadius);
    if (ground !== null) joints[name] = [x, ground - BUILD.limbRadius];
  }
}

/** Blends from his lying pose to standing through natural poses. Switches to ground mode when he is up. */
export function risingPosture(context: TickContext): Posture {
  const { sim, man } = context;
  const stages = stagesOf(context, man.lying!);
  let ticks = sim.state.tick - man.since;
  for (const [stage, duration] of STAGE_TICKS.entries()) {
    if (ticks < duration)
      return mixPostures(stages[stage]!, stages[stage + 1]!, smoothStep(ticks / duration));
    ticks -= duration;
  }
  enter(sim, man, 'ground');
  man.lying = null;
  man.lean = 0;
  man.hands = eachLimb((limb) => [HANGING[limb][0] * man.facing, HANGING[limb][1]]);
  sim.emit(man.id, { type: 'got_up' });
  return stages.at(-1)!;
}
