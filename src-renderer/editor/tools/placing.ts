import type { Fragment } from '../../../src-shared/model/copies.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';

/** What the place tool puts down: one object, or all those of a structure. `key` names its tile in the library. */
export type Placing = { key: string; template: SceneObject } | ({ key: string; name: string } & Fragment);

export function objectsOf(placing: Placing): SceneObject[] {
  return 'template' in placing ? [placing.template] : placing.objects;
}

export function contentOf(placing: Placing): Fragment {
  return 'template' in placing ? { objects: [placing.template], rules: [] } : placing;
}
