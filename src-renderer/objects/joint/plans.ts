// What a click or a drag with each joint tool would add. The tools show a plan first, and add it on release.
import { reachOf } from '../../../src-shared/math/outline.ts';
import { add, distance, subtract, withLength, type Vec } from '../../../src-shared/math/vec.ts';
import { roundPair } from '../../../src-shared/math/scalar.ts';
import type { NewId } from '../../../src-shared/model/create.ts';
import { boundedShapeOf, worldPoints } from '../../../src-shared/model/geometry.ts';
import { groupsAround, hierarchyOf } from '../../../src-shared/model/groups.ts';
import { anchorAt, type JointEnd } from '../../../src-shared/model/joints.ts';
import { hangsFree, layBridge, layChain, type Attachment } from '../../../src-shared/model/links.ts';
import { withArticle } from '../../../src-shared/model/nouns.ts';
import { createJoint } from '../../../src-shared/model/objects/joint.ts';
import { isTerrain } from '../../../src-shared/model/objects/terrain.ts';
import type { Joint, JointKind, Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { projectNouns } from '../../editor/documents/project-tuning.ts';
import { gapTo } from '../../editor/tools/picking.ts';
import { snapsWith } from '../../editor/tools/snapping.ts';
import { nearestWithin, type Pointer } from '../../editor/tools/tool.ts';
import { endsNear, landmarkNear, nearestOn, objectsNear, rounded, TOUCHING } from './places.ts';

export type LinksKind = 'chain' | 'bridge';

/** `refusal` says why there is nothing to add. */
export type Plan = { ends: Attachment[]; objects(newId: NewId): SceneObject[] } | { refusal: string };

/** Units. */
const SHORTEST = { span: 4, links: 30 };

/** Units from where a bridge leaves a bank, within which it goes to the bank's corner. */
const CORNER_REACH = 50;

/** The joint goes in the innermost group that holds its ends, so that it is selected with them. */
export function jointBetween(
  id: string,
  kind: JointKind,
  [first, second]: [Attachment & { object: JointEnd }, Attachment],
  { scene }: Pick<Level, 'scene'>,
): Joint {
  const [a, b] = [first.object, second.object];
  const hierarchy = hierarchyOf(scene.objects);
  const aroundB = groupsAround(hierarchy, (b ?? a).stage_object_id);
  const group = groupsAround(hierarchy, a.stage_object_id).find((around) => aroundB.includes(around));
  return createJoint(id, kind, {
    ...(group && { parent: group.stage_object_id }),
    a: a.stage_object_id,
    ...(b && { b: b.stage_object_id }),
    anchor_a: anchorAt(a, first.point),
    ...(kind !== 'slider' && kind !== 'weld' && { anchor_b: anchorAt(b, second.point) }),
  });
}

/** The end that is free to move comes first, since limits and motors are measured on it. */
function movableFirst<Item>(items: Item[], endOf: (item: Item) => JointEnd | null): Item[] {
  const rank = (item: Item): number => (hangsFree(endOf(item)) ? 0 : endOf(item) ? 1 : 2);
  return items.toSorted((one, other) => rank(one) - rank(other));
}

function jointPlan(kind: JointKind, level: Level, ends: Attachment[]): Plan {
  const [first, second] = ends as [Attachment, Attachment];
  const { object } = first;
  if (!object) return { refusal: `One end must be on a prop or ${withArticle(projectNouns().target)}` };
  return {
    ends,
    objects: (newId) => [jointBetween(newId('joint'), kind, [{ ...first, object }, second], level)],
  };
}

/** A cart usually rides above its axles, so it need only overlap some part of the wheel. */
function overlappedBy(wheel: JointEnd, level: Level): JointEnd[] {
  return endsNear(level, wheel.position, reachOf(boundedShapeOf(wheel, level).outline) - TOUCHING);
}

/** Pins the two things under the pointer to each other, or one thing, or with Alt the top one, to the world. */
export function pinPlan(kind: JointKind, level: Level, pointer: Pointer): Plan {
  const under = endsNear(level, pointer.world);
  const isRound = (end: JointEnd): boolean => boundedShapeOf(end, level).outline.type === 'circle';
  const wheel = kind === 'wheel' ? under.find(isRound) : undefined;
  const hub = wheel && snapsWith(pointer) ? wheel.position : undefined;
  const point = hub ?? landmarkNear(level, pointer, under) ?? rounded(pointer.world);
  const touching = endsNear(level, point, TOUCHING);
  const found = wheel
    ? [...new Set([wheel, ...touching, ...under, ...overlappedBy(wheel, level)])]
    : movableFirst((touching.length > 0 ? touching : under).slice(0, pointer.alt ? 1 : 2), (end) => end);
  if (found.length === 0) return { refusal: `Click on a prop or ${withArticle(projectNouns().target)}` };
  const ends = [found[0]!, (!pointer.alt && found[1]) || null];
  return jointPlan(
    kind,
    level,
    ends.map((object) => ({ object, point })),
  );
}

function spanRefusal(from: Attachment, to: Attachment, shortest: number): string | null {
  if (from.object && from.object === to.object) return 'The other end must be on something else';
  return distance(from.point, to.point) < shortest ? 'The ends are too close together' : null;
}

export function spanPlan(kind: JointKind, level: Level, from: Attachment, to: Attachment): Plan {
  const refusal = spanRefusal(from, to, SHORTEST.span);
  return refusal
    ? { refusal }
    : jointPlan(
        kind,
        level,
        movableFirst([from, to], ({ object }) => object),
      );
}

/** Moves an end to where the line to the other end leaves its object or the terrain, which would jam any link. */
function onSurface(kind: LinksKind, level: Level, end: Attachment, other: Vec): Attachment {
  const solid = end.object ?? objectsNear(level, end.point, TOUCHING).find(isTerrain);
  if (!solid) return end;
  const shape = boundedShapeOf(solid, level);
  const step = withLength(subtract(other, end.point), TOUCHING);
  let point = end.point;
  while (gapTo(shape, add(point, step)) < TOUCHING / 4 && distance(point, other) > TOUCHING)
    point = add(point, step);
  if (point !== end.point) point = nearestOn(shape, add(point, step));
  const corners = kind === 'bridge' && shape.outline.type !== 'circle' ? worldPoints(shape) : [];
  return { ...end, point: roundPair(corners[nearestWithin(corners, point, CORNER_REACH)] ?? point) };
}

export function linksPlan(kind: LinksKind, level: Level, start: Attachment, end: Attachment): Plan {
  const [from, to] = [onSurface(kind, level, start, end.point), onSurface(kind, level, end, start.point)];
  const isBuried =
    distance(start.point, from.point) + distance(end.point, to.point) > distance(start.point, end.point);
  const refusal =
    spanRefusal(from, to, SHORTEST.links) ?? (isBuried ? 'There is no gap between the ends' : null);
  if (refusal) return { refusal };
  const { gravity } = level.scene;
  const options = gravity.some(Boolean) ? { down: gravity } : { sag: 0 };
  const lay = kind === 'chain' ? layChain : layBridge;
  return { ends: [from, to], objects: (newId) => lay(from, to, newId, options) };
}
