import type { ObjectOfType, ObjectType, SceneObject } from '../scene.ts';
import { AREA } from './area.ts';
import type { Actor, ObjectDefinition, Traits } from './definition.ts';
import { GROUP } from './group.ts';
import { JOINT } from './joint.ts';
import { PIG } from './pig.ts';
import { PLACEHOLDER } from './placeholder.ts';
import { PROP } from './prop.ts';
import { SLINGSHOT } from './slingshot.ts';
import { STICKMAN } from './stickman.ts';
import { TERRAIN } from './terrain.ts';

export const DEFINITIONS: { [Type in ObjectType]: ObjectDefinition<ObjectOfType<Type>> } = {
  terrain: TERRAIN,
  prop: PROP,
  pig: PIG,
  slingshot: SLINGSHOT,
  stickman: STICKMAN,
  area: AREA,
  joint: JOINT,
  group: GROUP,
  placeholder: PLACEHOLDER,
};

export function definitionOf<T extends SceneObject>(object: T): ObjectDefinition<T> {
  return DEFINITIONS[object.type] as ObjectDefinition<SceneObject> as ObjectDefinition<T>;
}

export function traitsOf(object: SceneObject): Traits {
  return DEFINITIONS[object.type].traits;
}

/** Undefined for an object that takes no part in a run. */
export function actorOf(object: SceneObject): Actor | undefined {
  return definitionOf(object).actor?.(object);
}
