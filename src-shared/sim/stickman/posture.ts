import { direction } from '../../math/angle.ts';
import { approach, clamp, lerp, shareBetween } from '../../math/scalar.ts';
import { add, mix, subtract, type Vec } from '../../math/vec.ts';
import { fallingHand, guardingHand, heldHand, swingingHand, wave } from './arms.ts';
import { paceOf, roomBeside } from './gait.ts';
import { BUILD, BUMPS, FALLING, WALKING } from './measures.ts';
import type { TickContext } from './tick-context.ts';
import { eachLimb, shoulderOf, type Pair, type Posture } from './rig.ts';
import type { StickmanState } from './state.ts';

/** The share of the way to its target that each part goes in a tick. */
const EASE = { hips: 0.16, lean: 0.2, hands: 0.35, legs: 0.2, turn: 0.25 };

/** Degrees forward. */
const LEAN = { walk: 4, run: 15, perUnitOfCrouch: 0.9, flinch: 20, falling: -7 };

/** Units per second of fall between which the flail grows to its fullest. */
const FLAIL = { from: 120, to: 700, reach: 9 };

/** Foot positions relative to the pelvis, facing right. */
const TUCKED: Pair<Vec> = [
  [22, 52],
  [-20, 62],
];
const DANGLING: Pair<Vec> = [
  [15, 68],
  [-13, 72],
];

/** Units. A leg is never quite straight, or its knee would snap as it locks. */
const LEG_REACH = BUILD.legBone * 2 - 0.6;

/** Units above his feet. A lower wall is not in the way of his hands and head. */
const HAND_HEIGHT = 60;

/** Units by which a landing has lowered the pelvis: quickly down, then back on a sine-out curve. */
export function compression(ticks: number, depth: number): number {
  const { compressTicks, recoverTicks } = FALLING;
  if (ticks <= compressTicks) return depth * direction((90 * ticks) / compressTicks)[1];
  return depth * (1 - direction(90 * Math.min(1, (ticks - compressTicks) / recoverTicks))[1]);
}

/** The flinch's strength, which rises quickly from 0 to 1 and falls back slowly. */
function flinchOf({ flinch }: StickmanState, tick: number): number {
  return flinch ? direction(180 * Math.sqrt((tick - flinch.since) / BUMPS.flinchTicks))[1] : 0;
}

/** Leans the torso and moves the hands towards where they are wanted, short of any wall. */
function upperBody(
  context: TickContext,
  pelvis: Vec,
  lean: number,
  freeHand: (limb: 0 | 1) => Vec,
): Omit<Posture, 'feet'> {
  const { sim, man } = context;
  const { tick } = sim.state;
  const flinch = flinchOf(man, tick);
  const [left, right] = [roomBeside(context, -1, HAND_HEIGHT), roomBeside(context, 1, HAND_HEIGHT)];
  man.turn = approach(man.turn, man.facing, EASE.turn);
  // The head goes about 1.2 units sideways for each degree.
  const [leftmost, rightmost] = [
    Math.min(0, (BUILD.head - left) / 1.2),
    Math.max(0, (right - BUILD.head) / 1.2),
  ];
  const recoil = flinch * LEAN.flinch * (man.flinch?.side ?? 0);
  man.lean = clamp(lerp(man.lean, lean * man.facing + recoil, EASE.lean), leftmost, rightmost);

  const shoulder = shoulderOf(pelvis, man.lean);
  man.hands = eachLimb((limb) => {
    const [ahead, down] = heldHand(man, limb, tick) ?? guardingHand(freeHand(limb), limb, flinch);
    return mix(man.hands[limb], [ahead * man.facing, down], EASE.hands);
  });
  const hands = eachLimb((limb): Vec => {
    const [x, y] = add(shoulder, man.hands[limb]);
    return [clamp(x, man.root[0] - left + 1, man.root[0] + right - 1), y];
  });
  return { pelvis, lean: man.lean, nod: recoil / 2 - man.lean * 0.35, hands };
}

export function groundPosture(context: TickContext): Posture {
  const { sim, man } = context;
  const pace = paceOf(man);
  const walking = Math.min(1, Math.abs(man.speed) / WALKING.walkSpeed);
  // A runner is lowest just after a foot comes down, and highest just after it leaves.
  const bounce = pace > 0 ? pace * (3.5 * direction(360 * man.stride + 25)[1] - 6) : 0;
  const breath = walking < 1 ? (1 - walking) * 0.5 * wave(sim.state.tick + man.owner * 17, 0.3) : 0;
  man.hipHeight = lerp(man.hipHeight, BUILD.hipHeight, EASE.hips);

  const [x] = man.root;
  let y = man.root[1] - man.hipHeight + man.crouch - bounce - breath;
  for (const { at, swing } of man.feet) {
    const across = Math.min(Math.abs(at[0] - x), LEG_REACH);
    const within = at[1] - Math.sqrt(LEG_REACH * LEG_REACH - across * across);
    // A foot pulls the pelvis down to within reach, and lets go of it in mid-swing.
    if (within > y) y = lerp(y, within, swing ? Math.abs(2 * swing.share - 1) : 1);
  }
  const lean = walking * lerp(LEAN.walk, LEAN.run, pace) + man.crouch * LEAN.perUnitOfCrouch;
  const { pelvis, nod, hands } = upperBody(context, [x, y], lean, (limb) => swingingHand(man, limb));
  return { pelvis, lean: man.lean, nod, hands, feet: [man.feet[0].at, man.feet[1].at] };
}

export function airPosture(context: TickContext): Posture {
  const { sim, man } = context;
  const { tick } = sim.state;
  const flail = shareBetween(man.velocity[1], FLAIL.from, FLAIL.to);
  man.hipHeight = lerp(man.hipHeight, BUILD.hipHeight, EASE.legs);
  const pelvis: Vec = [man.root[0], man.root[1] - man.hipHeight];
  const upper = upperBody(context, pelvis, lerp(LEAN.walk, LEAN.falling, flail), (limb) =>
    fallingHand(limb, flail),
  );

  const flutter = FLAIL.reach * flail * wave(tick, FALLING.flutterHz);
  const shaken = ([x, y]: Vec, way: number): Vec => [x + way * flutter, y - way * flutter * 0.4];
  const hands = eachLimb((limb) =>
    heldHand(man, limb, tick) ? upper.hands[limb] : shaken(upper.hands[limb], limb === 0 ? 1 : -1),
  );
  const feet = eachLimb((limb) => {
    const foot = man.feet[limb];
    const [ahead, down] = mix(
      TUCKED[limb],
      DANGLING[limb],
      shareBetween(man.velocity[1], -100, FLAIL.from * 2),
    );
    const [x, y] = add(
      pelvis,
      mix(subtract(foot.at, man.posture.pelvis), [ahead * man.facing, down], EASE.legs),
    );
    const side = x < pelvis[0] ? -1 : 1;
    foot.at = [
      pelvis[0] + side * Math.min(Math.abs(x - pelvis[0]), roomBeside(context, side)),
      Math.min(y, man.root[1]),
    ];
    foot.swing = null;
    return shaken(foot.at, limb === 0 ? -1 : 1);
  });
  return { ...upper, hands, feet };
}
