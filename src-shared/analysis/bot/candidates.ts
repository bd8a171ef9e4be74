import { between, pick, type Random } from '../../math/random.ts';
import { clamp, lerp, round3 } from '../../math/scalar.ts';
import { add, mix, type Vec } from '../../math/vec.ts';
import type { Shot } from '../../model/scene.ts';
import { toSeconds, toTicks } from '../../sim/constants.ts';
import { aimToArrive, arrivalThrough, arrivalWindow, type Aim } from '../../sim/slingshot/ballistics.ts';
import { LEAST_WAIT } from '../drives.ts';
import { aimThrough } from '../flight.ts';
import { shapeAt, type Piece } from './piece.ts';
import { collecting, TACTICS, type Tactic } from './tactics.ts';
import { traceShot, type Situation } from './trace.ts';

/** Maximum distance, in units, from a target's centre to the point that is aimed at. */
const SCATTER = 30;

/** Units. A larger bird is aimed higher by the difference, or it would meet the ground before its target. */
const LARGEST_USUAL_RADIUS = 36;

/** The share of shots at a pickup whose arc is chosen to pass through a second prize. */
const THROUGH_TWO = 0.6;

/** The share of shots that go to a level's contraptions, if it has any. */
const AT_CONTRAPTIONS = 0.5;

/** Where the moment matters, each aim is traced at this many moments, and the best is kept. */
const MOMENTS = 4;

/** Through wind or water, up to `tries` flight times between these seconds are tried for one that is within a full draw. */
const THROUGH_ZONES = { tries: 3, least: 0.4, most: 3.6 };

/** Seconds by which a shot near another may be fired earlier or later. `far` applies to `farShare` of them. */
const RETIMING = { near: 0.15, far: 1.5, farShare: 0.25 };

type Moment = Pick<Shot, 'wait'>;

/** Rounded as a file will hold it, so that the saved proof is the shot that was tried. */
function shotOf({ angle, power }: Aim, tapAt: number | null): Shot {
  return {
    angle: round3(angle),
    power: clamp(round3(power), 0.05, 1),
    ability_at: tapAt === null ? null : round3(Math.max(0, tapAt)),
  };
}

function timed(situation: Situation, aim: Aim, moment: Moment, arrival: number, { tapAt }: Tactic): Shot {
  const plain = { ...shotOf(aim, null), ...moment };
  if (!tapAt) return plain;
  const { impactTick } = traceShot(situation, plain);
  const impact = impactTick === null ? arrival : toSeconds(impactTick);
  return { ...shotOf(aim, tapAt({ arrival, impact })), ...moment };
}

function anyMoment({ sketch: { preview } }: Situation, random: Random): Moment {
  if (!preview?.longestWait) return {};
  const ticks = preview.start + toTicks(LEAST_WAIT) + Math.floor(random() * preview.longestWait);
  return { wait: round3(toSeconds(ticks)) };
}

/** A random shot to the left or right. It can find a roll, a rebound, or an ability that extends the bird's range. */
function shotTowards(situation: Situation, away: number, random: Random): Shot {
  const aim = { angle: 90 - away * between(random, 3, 115), power: between(random, 0.25, 1.3) };
  const arrival = between(random, 0.3, 2.4);
  return timed(
    situation,
    aim,
    anyMoment(situation, random),
    arrival,
    TACTICS[situation.bird.ability](random),
  );
}

/** Where to aim, given the ticks from now at which the bird gets there. */
type Mark = (ticks: number) => Vec;

/** What decides among the arcs through a mark. */
interface Arc {
  /** Tries the slower arcs as often as the full draws, for a push that must not be too hard. */
  gentle: boolean;
  /** A second piece to pass through, if any arc within a full draw does. */
  via: Piece | undefined;
}

/** Null if the mark is out of range. */
function shotAt(
  situation: Situation,
  mark: Mark,
  tactic: Tactic,
  { gentle, via }: Arc,
  random: Random,
): Shot | null {
  const { sling, gravity, bird, sketch } = situation;
  const moment = anyMoment(situation, random);
  const launch = sketch.ticksTo(moment);
  const markAfter = (seconds: number): Vec => mark(launch + toTicks(seconds));
  // Where a moving mark will be depends on the flight time, which is first guessed from where it is at the launch.
  const guess = arrivalWindow(sling, gravity, mark(launch));
  // Full draws hit hardest, so most tries go to the flattest and the highest arc.
  const [lowest, highest] = gentle ? [-0.15, 1] : [-0.6, 1.5];
  const height = guess ? clamp(between(random, lowest, highest), 0, 1) : 0;
  const arrivalIn = (window: Vec | null): number | null => window && lerp(window[0], window[1], height);
  let arrival = guess && arrivalIn(arrivalWindow(sling, gravity, markAfter(arrivalIn(guess)!)));
  if (via && guess && arrival !== null) {
    const other = shapeAt(via, launch + toTicks(arrival)).position;
    const through = arrivalThrough(sling, gravity, markAfter(arrival), other);
    if (through !== null && through >= guess[0] && through <= guess[1]) arrival = through;
  }
  if (!sketch.hasZones) {
    if (arrival === null) return null;
    return timed(
      situation,
      aimToArrive(sling, gravity, markAfter(arrival), arrival),
      moment,
      arrival,
      tactic,
    );
  }
  for (let tries = 0; tries < THROUGH_ZONES.tries; tries++, arrival = null) {
    arrival ??= between(random, THROUGH_ZONES.least, THROUGH_ZONES.most);
    const aim = aimThrough(sling, gravity, sketch.flightOf(bird, launch), markAfter(arrival), arrival);
    if (round3(aim.power) <= 1) return timed(situation, aim, moment, arrival, tactic);
  }
  return null;
}

/** A point along a rope, or between a body's middle and its edge, since a lever is worked by its ends. */
function spotOn(piece: Piece, random: Random): Mark {
  const [which, share] = [random(), random()];
  return (ticks) => {
    const { position, points } = shapeAt(piece, ticks);
    const corner = Math.floor(which * (points.length - 1));
    if (piece.kind === 'rope') return mix(points[corner]!, points[corner + 1]!, share);
    return mix(position, points[Math.floor(which * points.length)] ?? position, share);
  };
}

/** A piece of a contraption. The heavier of two is taken, which favours a weight over its chain. */
function contraptionPiece({ sketch }: Situation, random: Random): Piece | undefined {
  if (sketch.contraptions.length === 0 || random() >= AT_CONTRAPTIONS) return undefined;
  const group = pick(random, sketch.contraptions);
  const [first, second] = [pick(random, group), pick(random, group)];
  return second.inverseMass < first.inverseMass ? second : first;
}

/**
 * A ballistic shot at an objective, an explosive, a rule's trigger, a contraption or a block. Occasionally it is a random shot
 * instead.
 */
export function aimedShot(situation: Situation, random: Random): Shot {
  const { sling, bird, sketch } = situation;
  const anyOf = (pieces: Piece[]): Piece | undefined => pick(random, pieces);
  const [first, second] = [anyOf(sketch.pieces), anyOf(sketch.pieces)];
  const block = first && second && first.stake < second.stake ? second : first;
  const part = contraptionPiece(situation, random);
  const target = part ?? (random() < 0.65 ? anyOf(sketch.prizes) : block) ?? block;
  const away = target && target.position[0] < sling.position[0] ? -1 : 1;
  if (!target || target.kind === 'wall' || random() < 0.12)
    return shotTowards(situation, random() < 0.1 ? -away : away, random);

  const isPickup = target.kind === 'pickup';
  const tactic = isPickup ? collecting(bird.ability, random) : TACTICS[bird.ability](random);
  const anywhere = part !== undefined || (target.inGoal && target.sprawls);
  const most = isPickup || anywhere ? bird.radius / 2 : SCATTER;
  const scatter = (): number => (part ? 0 : between(random, -most, most));
  const lift = Math.max(0, bird.radius - LARGEST_USUAL_RADIUS);
  const offset: Vec = [tactic.offset[0] * away + scatter(), tactic.offset[1] + scatter() - lift];
  const spot: Mark = anywhere ? spotOn(target, random) : (ticks) => shapeAt(target, ticks).position;
  const via = isPickup && random() < THROUGH_TWO ? anyOf(sketch.prizes) : undefined;
  const arc = { gentle: target.haul !== null, via: via === target ? undefined : via };
  const shots = Array.from({ length: sketch.preview?.longestWait ? MOMENTS : 1 }, () =>
    shotAt(situation, (ticks) => add(spot(ticks), offset), tactic, arc, random),
  ).filter((shot) => shot !== null);
  if (shots.length <= 1) return shots[0] ?? shotTowards(situation, away, random);
  const values = shots.map((shot) => traceShot(situation, shot).value);
  return shots[values.indexOf(Math.max(...values))]!;
}

/** With `retime`, a shot that has a wait gets another. */
export function shotNear(shot: Shot, random: Random, retime = false): Shot {
  const { angle, power, ability_at: tapAt, wait } = shot;
  const spread = between(random, 0.15, 1);
  const error = (most: number): number => between(random, -most, most) * spread;
  const near = shotOf(
    { angle: angle + error(2), power: power + error(0.025) },
    tapAt === null ? null : tapAt + error(0.08),
  );
  if (wait === undefined) return near;
  const later = retime ? error(random() < RETIMING.farShare ? RETIMING.far : RETIMING.near) : 0;
  return { ...near, wait: retime ? round3(Math.max(0, wait + later)) : wait };
}
