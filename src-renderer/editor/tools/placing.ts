import type { SceneObject } from '../../../src-shared/model/scene.ts';

/** What the place tool puts down: one object, or all those of a structure. `key` names its tile in the library. */
export type Placing =
  { key: string; template: SceneObject } | { key: string; name: string; objects: SceneObject[] };

export function objectsOf(placing: Placing): SceneObject[] {
  return 'template' in placing ? [placing.template] : placing.objects;
}
