import { between, pick, type Random } from '../../math/random.ts';
import { clamp, round3 } from '../../math/scalar.ts';
import { add, type Vec } from '../../math/vec.ts';
import type { Shot } from '../../model/scene.ts';
import { toSeconds } from '../../sim/constants.ts';
import { aimToArrive, arrivalWindow, type Aim } from '../../sim/slingshot/ballistics.ts';
import type { Piece } from './sketch.ts';
import { TACTICS, type Tactic } from './tactics.ts';
import { traceShot, type Situation } from './trace.ts';

/** Maximum distance, in units, from a target's centre to the point that is aimed at. */
const SCATTER = 30;

/** Rounded as a file will hold it, so that the saved proof is the shot that was tried. */
function shotOf({ angle, power }: Aim, tapAt: number | null): Shot {
  return {
    angle: round3(angle),
    power: clamp(round3(power), 0.05, 1),
    ability_at: tapAt === null ? null : round3(Math.max(0, tapAt)),
  };
}

function timed(situation: Situation, aim: Aim, arrival: number, { tapAt }: Tactic): Shot {
  const plain = shotOf(aim, null);
  if (!tapAt) return plain;
  const { impactTick } = traceShot(situation, plain);
  return shotOf(aim, tapAt({ arrival, impact: impactTick === null ? arrival : toSeconds(impactTick) }));
}

/** A random shot to the left or right. It can find a roll, a rebound, or an ability that extends the bird's range. */
function shotTowards(situation: Situation, away: number, random: Random): Shot {
  const aim = { angle: 90 - away * between(random, 3, 115), power: between(random, 0.25, 1.3) };
  return timed(situation, aim, between(random, 0.3, 2.4), TACTICS[situation.bird](random));
}

/** A ballistic shot at a pig, an explosive, a rule's trigger or a block. Occasionally it is a random shot instead. */
export function aimedShot(situation: Situation, random: Random): Shot {
  const { sling, gravity, bird, sketch } = situation;
  const anyOf = (pieces: Piece[]): Piece | undefined => pick(random, pieces);
  const [first, second] = [anyOf(sketch.pieces), anyOf(sketch.pieces)];
  const block = first && second && first.stake < second.stake ? second : first;
  const target = (random() < 0.65 ? anyOf(sketch.prizes) : block) ?? block;
  const away = target && target.position[0] < sling.position[0] ? -1 : 1;
  if (!target || target.kind === 'wall' || random() < 0.12)
    return shotTowards(situation, random() < 0.1 ? -away : away, random);

  const tactic = TACTICS[bird](random);
  const scatter = (): number => between(random, -SCATTER, SCATTER);
  const point: Vec = add(target.position, [
    tactic.offset[0] * away + scatter(),
    tactic.offset[1] + scatter(),
  ]);
  const window = arrivalWindow(sling, gravity, point);
  if (!window) return shotTowards(situation, away, random);
  // Full draws hit hardest, so most tries go to the flattest and the highest arc.
  const arrival = window[0] + (window[1] - window[0]) * clamp(between(random, -0.6, 1.5), 0, 1);
  return timed(situation, aimToArrive(sling, gravity, point, arrival), arrival, tactic);
}

export function shotNear(shot: Shot, random: Random): Shot {
  const { angle, power, ability_at: tapAt, wait } = shot;
  const spread = between(random, 0.15, 1);
  const error = (most: number): number => between(random, -most, most) * spread;
  const near = shotOf(
    { angle: angle + error(2), power: power + error(0.025) },
    tapAt === null ? null : tapAt + error(0.08),
  );
  return wait === undefined ? near : { ...near, wait };
}
