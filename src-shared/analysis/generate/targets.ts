import { heading, rotate, wrapDegrees } from '../../math/angle.ts';
import { boundsOf, centreOf, sizeOf, type Bounds } from '../../math/bounds.ts';
import { outlineMoments } from '../../math/mass.ts';
import { outlinePoints, type Outline } from '../../math/outline.ts';
import { round3, roundPair } from '../../math/scalar.ts';
import { cross, distance, dot, subtract, withLength, type Vec } from '../../math/vec.ts';
import { createPig, PIG_WIDTH, pigOutline } from '../../model/objects/pig.ts';
import { PIG_SIZES, type Catalogue, type Pig, type PigSize } from '../../model/scene.ts';
import { offeredEntries } from '../../model/tuning.ts';

/** The share of a base's length by which the centre of mass must be inside each of its ends. */
const LEAST_FOOTING = 0.15;

/** Units by which a corner may be under a base. */
const FLAT = 0.01;

/** A kind of target as it stands on level ground, at its full size. */
export interface Figure {
  kind: string;
  rotation: number;
  /** About its origin, with y down. */
  bounds: Bounds;
  /** The smallest room that it fits, or the largest if it fits none. */
  room: PigSize;
}

/** The least turn, in degrees, that puts a shape on a base from which it does not tip. */
function standingTurn(outline: Outline): number {
  if (outline.type !== 'polygon') return 0;
  const { points } = outline;
  const { centroid } = outlineMoments(outline);
  const turns = points.flatMap((left) =>
    points.flatMap((right) => {
      const along = withLength(subtract(right, left), 1);
      const share = dot(subtract(centroid, left), along) / distance(left, right);
      const isUnderCentre = share > LEAST_FOOTING && share < 1 - LEAST_FOOTING;
      const isBase = isUnderCentre && points.every((point) => cross(along, subtract(point, left)) <= FLAT);
      return isBase ? round3(wrapDegrees(-heading(along))) : [];
    }),
  );
  return turns.sort((a, b) => Math.abs(a) - Math.abs(b))[0] || 0;
}

/** The targets that the project offers. */
export function figuresOf({ tuning, assets }: Catalogue): Figure[] {
  return offeredEntries(tuning, 'pigs').map((entry) => {
    const outline = pigOutline(entry, assets);
    const rotation = standingTurn(outline);
    const bounds = boundsOf(outlinePoints(outline).map((point) => rotate(point, rotation)));
    const room = PIG_SIZES.find((size) => PIG_WIDTH[size] >= Math.max(...sizeOf(bounds))) ?? 'large';
    return { kind: entry.id, rotation, bounds, room };
  });
}

/**
 * One of the largest targets that fit a room, or else of the smallest, shrunk until it does. `turn` is any whole number,
 * and chooses among equals. `foot` is in the world.
 */
export function standTarget(id: string, figures: Figure[], room: PigSize, foot: Vec, turn: number): Pig {
  const sizes = PIG_SIZES.filter((size) => figures.some((figure) => figure.room === size));
  const size = sizes.findLast((each) => PIG_WIDTH[each] <= PIG_WIDTH[room]) ?? sizes[0];
  const equals = figures.filter((figure) => figure.room === size);
  const { kind, rotation, bounds } = equals[turn % equals.length]!;
  const scale = Math.min(1, round3(PIG_WIDTH[room] / Math.max(...sizeOf(bounds))));
  const position = roundPair([foot[0] - centreOf(bounds)[0] * scale, foot[1] - bounds.max[1] * scale]);
  return { ...createPig(id, kind, position), rotation, scale: [scale, scale] };
}
