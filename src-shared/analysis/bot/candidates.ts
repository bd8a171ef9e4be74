import { between, type Random } from '../../math/random.ts';
import { clamp, round3 } from '../../math/scalar.ts';
import { add, type Vec } from '../../math/vec.ts';
import type { BirdKind, Shot } from '../../model/scene.ts';
import type { SlingSpec } from '../../sim/blueprint.ts';
import { aimToArrive, arrivalWindow, type Aim } from '../../sim/slingshot/ballistics.ts';
import type { Target } from '../jobs/play.ts';
import { TACTICS } from './tactics.ts';

/** What the bot sees before a shot. */
export interface Situation {
  sling: SlingSpec;
  gravity: Vec;
  bird: BirdKind;
  targets: Target[];
}

/** Rounded as a file will hold it, so that the saved proof is the shot that was tried. */
function shotOf({ angle, power }: Aim, tapAt: number | null): Shot {
  return {
    angle: round3(angle),
    power: clamp(round3(power), 0.05, 1),
    ability_at: tapAt === null ? null : round3(Math.max(0, tapAt)),
  };
}

/** `loft` runs from 0, the flattest full draw through the point, to 1, the highest. */
function shotAt({ sling, gravity, bird }: Situation, point: Vec, loft: number, random: Random): Shot {
  const { offset, tapAt } = TACTICS[bird](random);
  const away = point[0] < sling.position[0] ? -1 : 1;
  const aimedAt = add(point, [offset[0] * away, offset[1]]);
  const window = arrivalWindow(sling, gravity, aimedAt);
  if (!window) {
    // Out of range of a plain flight, but a roll or an ability may carry it there.
    return shotOf({ angle: 90 - away * between(random, 40, 70), power: 1 }, tapAt(between(random, 0.6, 1.6)));
  }
  const arrival = window[0] + (window[1] - window[0]) * loft;
  return shotOf(aimToArrive(sling, gravity, aimedAt, arrival), tapAt(arrival));
}

/** The flat and the high shot at each explosive, each pig and whatever a rule watches. */
export function obviousShots(situation: Situation, random: Random): Shot[] {
  const prizes = ['explosive', 'pig', 'trigger'].flatMap((kind) =>
    situation.targets.filter((target) => target.kind === kind),
  );
  return [0, 1].flatMap((loft) => prizes.map(({ position }) => shotAt(situation, position, loft, random)));
}

/** Units around a target's centre that an exploring shot may be aimed at. */
const SCATTER = 45;

export function exploringShot(situation: Situation, random: Random): Shot {
  const prizes = situation.targets.filter(({ kind }) => kind !== 'block');
  const choices = random() < 0.5 && prizes.length > 0 ? prizes : situation.targets;
  // A level that is won by a rule may have nothing to aim at.
  const position =
    choices[Math.floor(random() * choices.length)]?.position ??
    add(situation.sling.position, [between(random, 0, 2000), 0]);
  const point = add(position, [between(random, -SCATTER, SCATTER), between(random, -SCATTER, SCATTER)]);
  // Full draws hit hardest, so most tries go to the two ends.
  return shotAt(situation, point, clamp(between(random, -0.9, 1.5), 0, 1), random);
}

export function shotNear({ angle, power, ability_at: tapAt }: Shot, random: Random): Shot {
  const spread = between(random, 0.2, 1);
  const error = (most: number): number => between(random, -most, most) * spread;
  return shotOf(
    { angle: angle + error(2.5), power: power + error(0.03) },
    tapAt === null ? null : tapAt + error(0.1),
  );
}
