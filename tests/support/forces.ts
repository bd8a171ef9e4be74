import { expect } from 'vitest';
import type { Vec } from '../../src-shared/math/vec.ts';
import type {
  CollisionResponse,
  Group,
  Level,
  Prop,
  SceneObject,
  Shot,
} from '../../src-shared/model/scene.ts';
import { block, motion } from './levels.ts';
import { film } from './behaviours.ts';

/** A kinematic 40-unit metal box. */
export function mover(
  id: string,
  position: Vec,
  response: CollisionResponse | null,
  changes: Partial<Prop> = {},
) {
  return block(id, position, [40, 40], 'metal', {
    ...motion('kinematic'),
    ...(response && { response }),
    ...changes,
  });
}

export const wall = (id: string, position: Vec, size: Vec, changes: Partial<Prop> = {}) =>
  block(id, position, size, 'metal', { ...motion('fixed'), ...changes });

/** A group with its members, those of any inner groups included. */
export function group(id: string, gravity: Group['gravity'], ...members: SceneObject[]): SceneObject[] {
  return [
    { type: 'group', stage_object_id: id, ...(gravity && { gravity }) },
    ...members.map((member) => ({ parent: id, ...member })),
  ];
}

export const field = (vector: Vec, ...members: SceneObject[]) =>
  group(`field_${members[0]!.stage_object_id}`, { enabled: true, vector }, ...members);

/** Runs a level. `path(id)[n]` is a body's position after tick n. */
export function track(level: Level, seconds: number, shots: Shot[] = []) {
  const run = film(level, seconds, shots);
  const views = (id: string) => run.bodies.map((bodies) => bodies.find(({ spec }) => spec.id === id)!);
  return { ...run, views, path: (id: string) => views(id).map(({ position }) => position) };
}

export const near = ([x, y]: Vec, digits = 2) => [expect.closeTo(x, digits), expect.closeTo(y, digits)];
