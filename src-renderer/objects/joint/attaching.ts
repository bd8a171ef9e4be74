// Changes to what a joint holds, and where. None of them leaves it torn.
import { add, subtract, type Vec } from '../../../src-shared/math/vec.ts';
import { followMoves } from '../../../src-shared/model/follow-moves.ts';
import { closed, refitted } from '../../../src-shared/model/joint-edits.ts';
import {
  anchorAt,
  placeJoint,
  spansTwoPoints,
  type JointEnd,
  type PlacedJoint,
} from '../../../src-shared/model/joints.ts';
import type { Attachment } from '../../../src-shared/model/links.ts';
import { isJoint } from '../../../src-shared/model/objects/joint.ts';
import type { Joint, JointKind, Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { shapeOf } from '../../../src-shared/model/geometry.ts';
import { endsAsShown } from '../../editor/tools/drag-preview.ts';
import { movedAll } from '../../editor/tools/transform.ts';
import { endsNear, TOUCHING } from './places.ts';

export type EndKey = 'a' | 'b';

/** Units. The length of a rope that is made out of a pin to the world. */
const NEW_ROPE = 150;

/** The joint's ends as the stage shows them. Give it the joint as shown, too. */
export function placeShown(joint: Joint, level: Level): PlacedJoint | null {
  return placeJoint(joint, endsAsShown([joint], level).scene.objects);
}

function withEnd(joint: Joint, key: EndKey, { object, point }: Attachment): Joint {
  const anchor = anchorAt(object, point);
  if (key === 'b') return { ...joint, b: object?.stage_object_id, anchor_b: anchor };
  if (object) return { ...joint, a: object.stage_object_id, anchor_a: anchor };
  // Only `b` can be the world, so the ends change places.
  return { ...joint, a: joint.b!, anchor_a: joint.anchor_b, b: undefined, anchor_b: anchor };
}

/** Fixes one end somewhere else. The first end can go to the world only if the second is on an object. */
export function attached(joint: Joint, key: EndKey, to: Attachment, { scene }: Level): Joint {
  const changed = withEnd(joint, key, to);
  const [before, placed] = [placeJoint(joint, scene.objects), placeJoint(changed, scene.objects)];
  if (!placed) return changed;
  return before ? refitted({ joint, placed: before }, { joint: changed, placed }) : closed(changed, placed);
}

/** As chosen by name. A pin stays where it is, and a rope goes to the middle of its new object. */
export function attachedTo(joint: Joint, key: EndKey, object: JointEnd | null, level: Level): Joint {
  const placed = placeJoint(joint, level.scene.objects);
  const here = placed ? (key === 'a' ? placed.from : placed.to) : shapeOf(joint, level).position;
  return attached(
    joint,
    key,
    { object, point: spansTwoPoints(joint.kind) && object ? object.position : here },
    level,
  );
}

/**
 * Moves a pin, with any chain that it ends. If `reattach`, an end that the pin has left gives way to what is there now,
 * or to the world, and a pin to the world takes hold of anything that it is moved onto. The pin comes last.
 */
export function pinMovedTo(joint: Joint, point: Vec, reattach: boolean, level: Level): SceneObject[] {
  const { objects } = level.scene;
  const { a, b, from } = placeJoint(joint, objects)!;
  const changed = followMoves(objects, [movedAll([joint], subtract(point, from))]);
  const isPin = ({ stage_object_id: id }: SceneObject): boolean => id === joint.stage_object_id;
  const [others, pulled] = [
    changed.filter((object) => !isPin(object)),
    changed.map((object) => object.stage_object_id),
  ];
  let pin = changed.find((object): object is Joint => isJoint(object) && isPin(object))!;
  if (!reattach) return [...others, pin];

  const [was, is] = [endsNear(level, from, TOUCHING), endsNear(level, point, TOUCHING)];
  const isLeft = (end: JointEnd): boolean =>
    was.includes(end) && !is.includes(end) && !pulled.includes(end.stage_object_id);
  const newcomers = is.filter(
    (end) => end !== a && end !== b && !was.includes(end) && !pulled.includes(end.stage_object_id),
  );
  if (isLeft(a) && newcomers.length > 0) pin = withEnd(pin, 'a', { object: newcomers.shift()!, point });
  if (b ? isLeft(b) : newcomers.length > 0) pin = withEnd(pin, 'b', { object: newcomers[0] ?? null, point });
  return [...others, pin];
}

/** Keys that the new kind does not read are kept, so that changing back restores them. */
export function withKind(joint: Joint, kind: JointKind, { scene }: Level): Joint {
  const placed = placeJoint(joint, scene.objects);
  if (!placed || kind === joint.kind) return { ...joint, kind };
  const { a, b, from } = placed;
  if (!spansTwoPoints(kind)) return { ...joint, kind, anchor_b: anchorAt(b, from) };
  if (spansTwoPoints(joint.kind)) return closed({ ...joint, kind }, placed);
  const anchors = b
    ? { anchor_a: anchorAt(a, a.position), anchor_b: anchorAt(b, b.position) }
    : { anchor_b: anchorAt(null, add(from, [0, -NEW_ROPE])) };
  return { ...joint, kind, ...anchors, length: undefined };
}

/** A wheel's spring is turned too, and stays as stretched as it was. */
export function withAxis(joint: Joint, axis: number, { scene }: Level): Joint {
  const placed = placeJoint(joint, scene.objects);
  return placed ? refitted({ joint, placed }, { joint: { ...joint, axis }, placed }) : { ...joint, axis };
}
