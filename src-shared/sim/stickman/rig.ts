import { direction } from '../../math/angle.ts';
import { lerp } from '../../math/scalar.ts';
import { mix, type Vec } from '../../math/vec.ts';
import { BUILD } from './measures.ts';

/** The limb nearer the viewer, then the one beyond. */
export type Pair<Value> = [near: Value, far: Value];

export type Side = 1 | -1;

/** Target positions for the pelvis, hands and feet, in world units. The rig solves the other joints. */
export interface Posture {
  pelvis: Vec;
  /** Degrees clockwise from upright, of the torso and of the head on it. */
  lean: number;
  nod: number;
  hands: Pair<Vec>;
  feet: Pair<Vec>;
}

export const JOINT_NAMES = [
  'pelvis',
  'shoulder',
  'neck',
  'head',
  'nearElbow',
  'nearHand',
  'farElbow',
  'farHand',
  'nearKnee',
  'nearFoot',
  'farKnee',
  'farFoot',
] as const;

export type JointName = (typeof JOINT_NAMES)[number];

/** In world units. */
export type Joints = Record<JointName, Vec>;

/**
 * Two-bone IK: the middle joint and the end, which stops short of a target that is out of reach. `bend` is 1 to
 * bend a hanging limb towards +x and -1 away; between them the limb is foreshortened, as it is mid-turn.
 */
export function reach(root: Vec, target: Vec, bone: number, bend: number): [middle: Vec, end: Vec] {
  const x = target[0] - root[0];
  const y = target[1] - root[1];
  const wanted = Math.sqrt(x * x + y * y);
  const alongX = wanted > 0 ? x / wanted : 0;
  const alongY = wanted > 0 ? y / wanted : 1;
  const half = Math.min(wanted / 2, bone);
  const out = Math.sqrt(bone * bone - half * half) * bend;
  return [
    [root[0] + alongX * half + alongY * out, root[1] + alongY * half - alongX * out],
    wanted <= 2 * bone ? target : [root[0] + alongX * 2 * bone, root[1] + alongY * 2 * bone],
  ];
}

function above([x, y]: Vec, [cos, sin]: Vec, length: number): Vec {
  return [x + sin * length, y - cos * length];
}

export function shoulderOf(pelvis: Vec, lean: number): Vec {
  return above(pelvis, direction(lean), BUILD.torso - BUILD.collar);
}

/** `turn` runs from -1, facing left, to 1. Knees bend forwards and elbows back. */
export function solveRig({ pelvis, lean, nod, hands, feet }: Posture, turn: number): Joints {
  const spine = direction(lean);
  const neck = above(pelvis, spine, BUILD.torso);
  const shoulder = above(pelvis, spine, BUILD.torso - BUILD.collar);
  const head = above(neck, nod === 0 ? spine : direction(lean + nod), BUILD.head);
  const [nearElbow, nearHand] = reach(shoulder, hands[0], BUILD.armBone, -turn);
  const [farElbow, farHand] = reach(shoulder, hands[1], BUILD.armBone, -turn);
  const [nearKnee, nearFoot] = reach(pelvis, feet[0], BUILD.legBone, turn);
  const [farKnee, farFoot] = reach(pelvis, feet[1], BUILD.legBone, turn);
  return {
    pelvis,
    shoulder,
    neck,
    head,
    nearElbow,
    nearHand,
    farElbow,
    farHand,
    nearKnee,
    nearFoot,
    farKnee,
    farFoot,
  };
}

export function eachLimb<Value>(make: (limb: 0 | 1) => Value): Pair<Value> {
  return [make(0), make(1)];
}

export function mixPostures(from: Posture, to: Posture, share: number): Posture {
  return {
    pelvis: mix(from.pelvis, to.pelvis, share),
    lean: lerp(from.lean, to.lean, share),
    nod: lerp(from.nod, to.nod, share),
    hands: eachLimb((limb) => mix(from.hands[limb], to.hands[limb], share)),
    feet: eachLimb((limb) => mix(from.feet[limb], to.feet[limb], share)),
  };
}

export function mixJoints(from: Joints, to: Joints, share: number): Joints {
  const mixed = { ...to };
  for (const name of JOINT_NAMES) mixed[name] = mix(from[name], to[name], share);
  return mixed;
}

/** Units ahead of the pelvis at which each foot rests. */
export const STANCE: Pair<number> = [-9, 9];

/** From the shoulder to each hanging hand, facing right. */
export const HANGING: Pair<Vec> = [
  [11, 55],
  [-9, 56],
];

export function standingPosture([x, y]: Vec, facing: Side): Posture {
  const pelvis: Vec = [x, y - BUILD.hipHeight];
  const shoulder = shoulderOf(pelvis, 0);
  return {
    pelvis,
    lean: 0,
    nod: 0,
    hands: eachLimb((limb) => [x + HANGING[limb][0] * facing, shoulder[1] + HANGING[limb][1]]),
    feet: eachLimb((limb) => [x + STANCE[limb] * facing, y]),
  };
}
