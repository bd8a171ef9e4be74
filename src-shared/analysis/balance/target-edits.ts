import { sizeOf } from '../../math/bounds.ts';
import type { Pose } from '../../math/pose.ts';
import { roundPair } from '../../math/scalar.ts';
import { distance, type Vec } from '../../math/vec.ts';
import { shapeOf, worldBounds } from '../../model/geometry.ts';
import { withArticle } from '../../model/nouns.ts';
import { createPig, isPig, withKind } from '../../model/objects/pig.ts';
import type { Pig } from '../../model/scene.ts';
import { offeredEntries } from '../../model/tuning.ts';
import type { BodySpec } from '../../sim/body-spec.ts';
import { hasWrittenGoals } from '../../sim/goals/spec.ts';
import type { Edit } from './edits.ts';
import type { Spot } from './spots.ts';
import { inSentence, rankedBy, type Direction, type Subject } from './subject.ts';

/** Units. Targets that are `apart` seldom fall to one shot. A move is of `least` or more, and so are two offers apart. */
const PLACES = { apart: 800, least: 120 };

/** The most places that are offered. */
const OFFERED = 4;

/** The share of a target's width that must be on a ledge, and the degrees that it may lean there. */
const STANCE = { foot: 0.45, lean: 14 };

interface Target {
  body: BodySpec;
  pig: Pig;
}

/** Those that matter most come first: the hardest to destroy to make a level easier, and the easiest to make it harder. */
function targetsOf(subject: Subject, direction: Direction): Target[] {
  const targets = subject.objectives.flatMap((body) => {
    const pig = subject.objectOf(body);
    return isPig(pig) && subject.mayChange(body) && !subject.isJointed(body) ? { body, pig } : [];
  });
  const hardestFirst = rankedBy(targets.toReversed(), ({ body }) => -subject.clues.kills(body));
  return direction === 'easier' ? hardestFirst : hardestFirst.toReversed();
}

const named = (name: string): string => withArticle({ one: inSentence(name), other: '' });

/** Makes each target the toughest or the frailest kind that fits in its place. */
export function sizeEdits(subject: Subject, direction: Direction): Edit[] {
  const sign = direction === 'harder' ? 1 : -1;
  const kinds = rankedBy(offeredEntries(subject.level.tuning, 'pigs'), ({ hit_points }) => sign * hit_points);
  return targetsOf(subject, direction).flatMap(({ body, pig }): Edit[] => {
    const foot = worldBounds(body).max[1];
    const boundsOf = (other: Pig): ReturnType<typeof worldBounds> =>
      worldBounds(shapeOf(other, subject.level));
    for (const kind of kinds.filter(
      ({ hit_points }) => sign * (hit_points - body.substance.hit_points) > 0,
    )) {
      const resized = withKind(pig, kind.id);
      const position = roundPair([pig.position[0], pig.position[1] + foot - boundsOf(resized).max[1]]);
      const after = { ...resized, position };
      if (subject.spots.isFree(boundsOf(after), body.id))
        return [
          { kind: 'size', id: body.id, after, text: `make ${subject.nameOf(body)} ${named(kind.name)}` },
        ];
    }
    return [];
  });
}

/** The best few places for a target of this size, well apart from each other. `moved` is the target, if it is there now. */
function placesFor(
  subject: Subject,
  size: Vec,
  direction: Direction,
  moved?: BodySpec,
  isBehindSling = false,
): Pose[] {
  const others = subject.objectives.filter((body) => body !== moved);
  const gapAt = (position: Vec): number =>
    Math.min(PLACES.apart, ...others.map((body) => distance(body.position, position)));
  const scoreOf = ({ position, bounds }: Spot): number => {
    const { shots, worth } = subject.clues.through(bounds);
    if (direction === 'easier')
      return others.length > 0 ? 2 * worth + shots / 4 - gapAt(position) / 100 : shots;
    // Whatever is knocked over falls away from the sling, onto what is behind it.
    const isBehind = others.some(
      (body) => subject.rangeOf(body.position) < subject.rangeOf(position) + PLACES.least,
    );
    return (10 * gapAt(position)) / PLACES.apart - Math.min(2 * worth, 4) - (isBehind ? 4 : 0);
  };
  const spots = subject.spots
    .placesFor({ size, foot: STANCE.foot * size[0], lean: STANCE.lean }, moved?.id)
    .filter(({ position }) => subject.isBehindSling(position) === isBehindSling);
  const chosen: Pose[] = [];
  for (const { position, rotation } of rankedBy(spots, scoreOf)) {
    const isNew = [moved ?? [], chosen]
      .flat()
      .every((other) => distance(other.position, position) >= PLACES.least);
    if (isNew && chosen.length < OFFERED) chosen.push({ position, rotation });
  }
  return chosen;
}

/** To a place where it falls with the others, or where it needs a shot of its own. */
export function placeEdits(subject: Subject, direction: Direction): Edit[] {
  const offers = targetsOf(subject, direction)
    .slice(0, 2)
    .map(({ body, pig }) => {
      const size = sizeOf(worldBounds(shapeOf({ ...pig, rotation: 0 }, subject.level)));
      return placesFor(subject, size, direction, body).map(({ position, rotation }): Edit => {
        const way =
          subject.rangeOf(position) > subject.rangeOf(body.position) ? 'further back' : 'further forward';
        const where = subject.whereIs(position, body);
        const text = `move ${subject.nameOf(body)} ${where ? `to a place${where}` : way}`;
        return { kind: 'place', id: body.id, after: { ...pig, position, rotation }, text };
      });
    });
  // Each target's best place, and then each one's second.
  return Array.from({ length: OFFERED }, (_, rank) => offers.flatMap((places) => places[rank] ?? [])).flat();
}

/**
 * Adds a target that needs a shot of its own: the toughest kind, which a spent bird cannot finish. A written goal would
 * not be about it, so such a level gets none.
 */
export function newTargetEdits(subject: Subject, isBehindSling: boolean): Edit[] {
  const [kind] = rankedBy(offeredEntries(subject.level.tuning, 'pigs'), ({ hit_points }) => hit_points);
  const hasTargets = subject.objectives.some(({ pigKind }) => pigKind !== undefined);
  if (!kind || !hasTargets || hasWrittenGoals(subject.blueprint.goals)) return [];
  const size = sizeOf(worldBounds(shapeOf(createPig('', kind.id, [0, 0]), subject.level)));
  return placesFor(subject, size, 'harder', undefined, isBehindSling).map(({ position, rotation }) => {
    const id = subject.newId('pig', position);
    const text = `add ${named(kind.name)}${subject.whereIs(position)}`;
    return { kind: 'target', id, after: { ...createPig(id, kind.id, position), rotation }, text };
  });
}
