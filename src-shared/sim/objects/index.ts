import type { LevelView } from '../../model/objects/definition.ts';
import type { ObjectOfType, ObjectType, SceneObject } from '../../model/scene.ts';
import { compileArea } from './area.ts';
import type { BlueprintPart, Compiler } from './compiler.ts';
import { compileJoint } from './joint.ts';
import { compilePig } from './pig.ts';
import { compileProp } from './prop.ts';
import { compileSlingshot } from './slingshot.ts';
import { compileStickman } from './stickman.ts';
import { compileTerrain } from './terrain.ts';

/** Null for a type that adds nothing itself. The bodies in a group take its gravity. */
const COMPILERS: { [Type in ObjectType]: Compiler<ObjectOfType<Type>> | null } = {
  terrain: compileTerrain,
  prop: compileProp,
  pig: compilePig,
  slingshot: compileSlingshot,
  stickman: compileStickman,
  area: compileArea,
  joint: compileJoint,
  group: null,
  placeholder: null,
};

export function compileObject(object: SceneObject, level: LevelView): BlueprintPart {
  return (COMPILERS[object.type] as Compiler<SceneObject> | null)?.(object, level) ?? {};
}
