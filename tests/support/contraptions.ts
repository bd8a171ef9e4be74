import { heading } from '../../src-shared/math/angle.ts';
import { reachOf } from '../../src-shared/math/outline.ts';
import { distance, mix, subtract, type Vec } from '../../src-shared/math/vec.ts';
import { shapeOf, viewOfAssets } from '../../src-shared/model/geometry.ts';
import { anchorAt } from '../../src-shared/model/joints.ts';
import { createJoint } from '../../src-shared/model/objects/joint.ts';
import type { Area, Joint, JointKind, Pig, Prop } from '../../src-shared/model/scene.ts';
import type { Run } from '../../src-shared/sim/run.ts';
import { area } from './behaviours.ts';
import { ASSETS, block, motion, prop } from './levels.ts';

type End = Prop | Pig;

/** A joint between two points of the world, as placed. A null `b` is the world. */
export function join(
  id: string,
  kind: JointKind,
  a: End,
  from: Vec,
  b: End | null,
  to = from,
  keys: Partial<Joint> = {},
) {
  return createJoint(id, kind, {
    a: a.stage_object_id,
    ...(b && { b: b.stage_object_id }),
    anchor_a: anchorAt(a, from),
    anchor_b: anchorAt(b, to),
    ...keys,
  });
}

export const pin = (id: string, a: End, b: End | null, at: Vec, keys: Partial<Joint> = {}) =>
  join(id, 'hinge', a, at, b, at, keys);

export const weld = (id: string, a: End, b: End | null, keys: Partial<Joint> = {}) =>
  join(id, 'weld', a, a.position, b, a.position, keys);

/** A rope from an object's middle to a point of the world. */
export const hang = (id: string, a: End, from: Vec, keys: Partial<Joint> = {}) =>
  join(id, 'rope', a, a.position, null, from, keys);

export function ball(id: string, position: Vec, radius: number, changes: Partial<Prop> = {}) {
  const made = prop(id, 'ball', position, { material: 'metal', ...changes });
  const { outline } = shapeOf(made, viewOfAssets(ASSETS));
  const scale = radius / reachOf(outline);
  return { ...made, scale: [scale, scale] as Vec };
}

/** Hinged links in a straight line. Each end is pinned to an object, or with null to the world. */
export function chain(
  from: Vec,
  to: Vec,
  count: number,
  ends: [End | null, End | null],
  link: Partial<Prop> = {},
  keys: Partial<Joint> = {},
) {
  const at = (index: number) => mix(from, to, index / count);
  const links = Array.from({ length: count }, (_, index) =>
    block(`link${index}`, at(index + 0.5), [distance(from, to) / count, 12], 'wood', {
      rotation: heading(subtract(to, from)),
      ...link,
    }),
  );
  const pins = links.map((one, index) =>
    pin(`pin${index}`, one, links[index - 1] ?? ends[0], at(index), keys),
  );
  return [...links, ...pins, pin(`pin${count}`, links.at(-1)!, ends[1], to, keys)];
}

export const mover = (id: string, position: Vec, size: Vec, changes: Partial<Prop>) =>
  block(id, position, size, 'metal', { ...motion('kinematic'), ...changes });

export const zone = (id: string, position: Vec, size: Vec, changes: Partial<Area>): Area => ({
  ...area(id, position, size),
  ...changes,
});

export const bodyIn = (run: Run, id: string) => run.bodies().find(({ spec }) => spec.id === id)!;

export const jointIn = (run: Run, id: string) => run.joints().find(({ spec }) => spec.id === id)!;
