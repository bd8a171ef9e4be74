import { direction } from '../../math/angle.ts';
import { lerp } from '../../math/scalar.ts';
import { mix, type Vec } from '../../math/vec.ts';
import { toSeconds } from '../constants.ts';
import { paceOf } from './gait.ts';
import { WALKING } from './measures.ts';
import { HANGING, type Pair } from './rig.ts';
import type { HandPose, StickmanState } from './state.ts';

/** Hand positions in units from the shoulder, facing right. Null leaves that hand free. */
const HELD: Record<HandPose, Pair<Vec | null>> = {
  talk: [[34, 6], null],
  push: [
    [40, 14],
    [42, 6],
  ],
  sit: [
    [27, 38],
    [31, 36],
  ],
  stand: [
    [2, 41],
    [-2, 40],
  ],
  lean: [
    [17, 21],
    [19, 16],
  ],
};
const LEAPING: Pair<Vec> = [
  [38, 6],
  [-24, 44],
];
const OVERHEAD: Pair<Vec> = [
  [30, -44],
  [-30, -46],
];
const BRACED: Pair<Vec> = [
  [44, 22],
  [30, 34],
];
const GUARDING: Pair<Vec> = [
  [24, -14],
  [28, -2],
];

export function wave(tick: number, hertz: number): number {
  return direction(360 * hertz * toSeconds(tick))[1];
}

/** Where a hand that is busy with a pose is held. */
export function heldHand({ handPose }: StickmanState, limb: 0 | 1, tick: number): Vec | null {
  const held = handPose && HELD[handPose][limb];
  return held && handPose === 'talk' ? [held[0], held[1] + 7 * wave(tick, 2)] : held;
}

/** Each arm swings against the leg on its side, and is carried bent in a run. */
export function swingingHand(man: StickmanState, limb: 0 | 1): Vec {
  const { feet, facing, speed } = man;
  const forward = ((feet[1 - limb]!.at[0] - feet[limb].at[0]) * facing) / 2;
  const pace = paceOf(man);
  const swung: Vec = [
    lerp(3 + 0.85 * forward, 12 + 0.8 * forward, pace),
    lerp(54 - 0.2 * Math.max(0, forward), 30 - 0.42 * forward, pace),
  ];
  const walking = mix(HANGING[limb], swung, Math.min(1, Math.abs(speed) / WALKING.walkSpeed));
  return man.crouch > 0 ? mix(walking, BRACED[limb], Math.min(1, man.crouch / 25)) : walking;
}

/** The wind pulls the hands up as `flail` goes from 0 to 1. */
export function fallingHand(limb: 0 | 1, flail: number): Vec {
  return mix(LEAPING[limb], OVERHEAD[limb], flail);
}

export function guardingHand(hand: Vec, limb: 0 | 1, flinch: number): Vec {
  return flinch === 0 ? hand : mix(hand, GUARDING[limb], flinch);
}
