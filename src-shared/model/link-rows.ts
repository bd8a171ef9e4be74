// Finds the links of a chain or a bridge in a level, and stretches them when one of its ends is moved.
import { heading, rotate, wrapDegrees } from '../math/angle.ts';
import { round3 } from '../math/scalar.ts';
import { add, distance, subtract, times, timesEach, type Vec } from '../math/vec.ts';
import { hasFlag, hierarchyOf } from './groups.ts';
import { jointsOn, ROUNDING } from './joint-edits.ts';
import { anchorInWorld } from './joints.ts';
import { storable } from './objects/placement.ts';
import { isProp } from './objects/prop.ts';
import type { Joint, Prop, SceneObject } from './scene.ts';

/** Units between a link's hinges, below which it is not squeezed. */
const SHORTEST_LINK = 2;

/** A link, with its hinge towards the start of the row and its hinge towards the end. */
export interface RowLink {
  link: Prop;
  near: Joint;
  far: Joint;
}

function anchorOn(link: Prop, hinge: Joint): Vec {
  return (hinge.a === link.stage_object_id ? hinge.anchor_a : hinge.anchor_b) ?? [0, 0];
}

function beyond(link: Prop, { a, b }: Joint, objects: SceneObject[]): SceneObject | undefined {
  return hierarchyOf(objects).byId.get(a === link.stage_object_id ? (b ?? '') : a);
}

/** A prop in a group, with a hinge towards each end of its x axis and no other joint. */
function isHingedAtBothEnds(object: SceneObject | undefined, objects: SceneObject[]): object is Prop {
  if (!isProp(object) || object.parent === undefined) return false;
  const joints = jointsOn(object.stage_object_id, objects);
  if (joints.length !== 2 || joints.some(({ kind }) => kind !== 'hinge')) return false;
  const [one, other] = joints.map((hinge) => anchorOn(object, hinge)) as [Vec, Vec];
  return one[0] * other[0] < 0 && Math.abs(one[1] - other[1]) < ROUNDING;
}

/** One such prop alone may be the body of a cart, so a link must be next to another. */
function isLink(object: SceneObject | undefined, objects: SceneObject[]): object is Prop {
  if (!isHingedAtBothEnds(object, objects) || hasFlag(hierarchyOf(objects), object, 'locked')) return false;
  return jointsOn(object.stage_object_id, objects).some((hinge) => {
    const next = beyond(object, hinge, objects);
    return isHingedAtBothEnds(next, objects) && next.parent === object.parent;
  });
}

/** The links from `hinge` onwards, beginning with `first`, up to a hinge that `endsAt` accepts. */
export function rowFrom(
  hinge: Joint,
  first: SceneObject,
  objects: SceneObject[],
  endsAt: (hinge: Joint) => boolean,
): RowLink[] {
  const row: RowLink[] = [];
  let [near, link]: [Joint, SceneObject | undefined] = [hinge, first];
  while (isLink(link, objects)) {
    const entered: Joint = near;
    const far: Joint = jointsOn(link.stage_object_id, objects).find((other) => other !== entered)!;
    row.push({ link, near, far });
    if (far === hinge || endsAt(far)) break;
    [near, link] = [far, beyond(link, far, objects)];
  }
  return row;
}

/**
 * Turns and lengthens the row as a whole, so that it keeps its shape and runs between two new points. An end that is
 * given no point stays. Returns nothing if no link needs to move, or if they cannot.
 */
export function stretchedRow(row: RowLink[], start: Vec | undefined, end: Vec | undefined): Prop[] {
  const pointOf = (link: Prop, hinge: Joint): Vec => anchorInWorld(link, anchorOn(link, hinge));
  const [oldStart, oldEnd] = [
    pointOf(row[0]!.link, row[0]!.near),
    pointOf(row.at(-1)!.link, row.at(-1)!.far),
  ];
  const [newStart, newEnd] = [start ?? oldStart, end ?? oldEnd];
  if (distance(oldStart, newStart) + distance(oldEnd, newEnd) < ROUNDING) return [];
  if (distance(oldStart, oldEnd) < SHORTEST_LINK) return [];
  const factor = distance(newStart, newEnd) / distance(oldStart, oldEnd);
  const turn = heading(subtract(newEnd, newStart)) - heading(subtract(oldEnd, oldStart));
  if (
    row.some(
      ({ link, near, far }) => distance(pointOf(link, near), pointOf(link, far)) * factor < SHORTEST_LINK,
    )
  )
    return [];

  return row.map(({ link, near }) => {
    const hinge = add(newStart, times(rotate(subtract(pointOf(link, near), oldStart), turn), factor));
    const rotation = round3(wrapDegrees(link.rotation + turn));
    const scale = storable(timesEach(link.scale, [factor, 1]));
    const position = storable(subtract(hinge, rotate(timesEach(anchorOn(link, near), scale), rotation)));
    return { ...link, position, rotation, scale };
  });
}
