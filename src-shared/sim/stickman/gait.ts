import { direction } from '../../math/angle.ts';
import { clamp, lerp, shareBetween, smoothStep } from '../../math/scalar.ts';
import type { Vec } from '../../math/vec.ts';
import { TICKS_PER_SECOND } from '../constants.ts';
import { HULL, WALKING } from './measures.ts';
import type { TickContext } from './tick-context.ts';
import { groundAt, isWalkable, wallAt } from './probes.ts';
import { STANCE, type Side } from './rig.ts';
import { footholdAt } from './standing.ts';
import type { StickmanState } from './state.ts';

/**
 * Seconds from one foot lifting to the other, seconds that a foot is in the air, and units that it rises. In a
 * run a swing outlasts a step, so both feet are off the ground between steps.
 */
const SHUFFLE = { step: 0.2, swing: 0.19, lift: 5 };
const WALK = { step: 0.35, swing: 0.32, lift: 11 };
const RUN = { step: 0.26, swing: 0.36, lift: 36 };

type Gait = typeof WALK;

/** A planted foot lifts once it is this many units from the pelvis, whatever the gait's timing. */
const OVERREACH = 42;

/** Units that a foot may be from its place in the stance before he shifts it. */
const SLACK = 5;

/** Units of foot ahead of the ankle. */
const TOE = 7;

/** From 0 at a walk or slower to 1 at a run. */
export function paceOf({ speed }: StickmanState): number {
  return shareBetween(Math.abs(speed), WALKING.walkSpeed, WALKING.runSpeed);
}

function gaitOf(man: StickmanState): Gait {
  const pace = paceOf(man);
  const [from, to, share] =
    pace > 0 ? [WALK, RUN, pace] : [SHUFFLE, WALK, Math.abs(man.speed) / WALKING.walkSpeed];
  return {
    step: lerp(from.step, to.step, share),
    swing: lerp(from.swing, to.swing, share),
    lift: lerp(from.lift, to.lift, share),
  };
}

/** The distance in units from the root to a wall on one side, ignoring anything lower than `lowest` units. */
export function roomBeside({ man, edges }: TickContext, side: Side, lowest?: number): number {
  return wallAt(edges, man.root, side, lowest, (edge) => !isWalkable(edge))?.distance ?? Infinity;
}

/** Where a foot should land `seconds` from now, to be under him halfway through its stance. */
function placeFor(context: TickContext, limb: 0 | 1, gait: Gait, seconds: number): Vec {
  const { man, goal } = context;
  const resting = STANCE[limb] * man.facing;
  const moving = Math.min(1, Math.abs(man.speed) / WALKING.walkSpeed);
  const across =
    man.speed === 0
      ? 0
      : Math.sign(man.speed) * Math.min(Math.abs(man.speed), Math.abs(man.velocity[0] - man.carried[0]));
  let ahead = across * (seconds + gait.step - gait.swing / 2) + resting * (1 - moving);
  if (goal && !goal.carriesOn && (goal.x - man.root[0]) * across > 0) {
    const last = goal.x - man.root[0] + resting;
    ahead = across > 0 ? Math.min(ahead, last) : Math.max(ahead, last);
  }
  const side = ahead < 0 ? -1 : 1;
  return footholdAt(
    context,
    man.root[0] + side * Math.min(Math.abs(ahead), Math.max(0, roomBeside(context, side) - TOE)),
  );
}

function swingFoot(context: TickContext, limb: 0 | 1, gait: Gait): void {
  const { man, edges } = context;
  const foot = man.feet[limb];
  if (!foot.swing) return;
  const { from } = foot.swing;
  const share = (foot.swing.share += 1 / (gait.swing * TICKS_PER_SECOND));
  const to = placeFor(context, limb, gait, Math.max(0, 1 - share) * gait.swing);
  if (share >= 1) {
    foot.at = to;
    foot.swing = null;
    return;
  }
  const along = smoothStep(share);
  const x = lerp(from[0], to[0], along);
  // A runner's heel comes up early, behind him.
  const arc = direction(180 * lerp(share, share * (2 - share), 0.3 + 0.5 * paceOf(man)))[1];
  const y =
    lerp(from[1], to[1], along) - arc * (gait.lift + Math.min(HULL.step, Math.abs(to[1] - from[1])) / 3);
  foot.at = [x, groundAt(edges, x, y - HULL.step, y) ?? y];
}

/** The planted foot that most needs to move, and by how many units. */
function laggingFoot(context: TickContext, gait: Gait): { limb: 0 | 1; lag: number } | null {
  const { man } = context;
  let worst: { limb: 0 | 1; lag: number } | null = null;
  for (const limb of [0, 1] as const) {
    const { at, swing } = man.feet[limb];
    if (swing) continue;
    const place = man.speed === 0 ? placeFor(context, limb, gait, 0) : null;
    const lag = place
      ? Math.abs(place[0] - at[0]) + Math.abs(place[1] - at[1])
      : (man.root[0] - at[0]) * Math.sign(man.speed);
    if (!worst || lag > worst.lag) worst = { limb, lag };
  }
  return worst;
}

/** A foot moves only while it is in the air, so it cannot slide. */
export function stepFeet(context: TickContext): void {
  const { man } = context;
  if (man.landing) return;
  const gait = gaitOf(man);
  man.stride = clamp(man.stride + 1 / (gait.step * TICKS_PER_SECOND), 0, 1);
  const next = laggingFoot(context, gait);
  if (next && (next.lag > OVERREACH || (man.stride === 1 && next.lag > (man.speed === 0 ? SLACK : 0)))) {
    const foot = man.feet[next.limb];
    foot.swing = { from: foot.at, share: 0 };
    man.stride = 0;
  }
  swingFoot(context, 0, gait);
  swingFoot(context, 1, gait);
}
