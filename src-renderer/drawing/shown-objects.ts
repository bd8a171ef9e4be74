import { isZone } from '../../src-shared/model/objects/area.ts';
import { traitsOf } from '../../src-shared/model/objects/index.ts';
import type { Scene, SceneObject } from '../../src-shared/model/scene.ts';
import { painterOf, paintOrder } from './objects/index.ts';

/** What a player sees of a scene, back to front: none of the editor's marks. */
export function shownObjects({ objects, size }: Scene): SceneObject[] {
  return paintOrder(objects).flatMap((object) => {
    if (traitsOf(object).marker && !isZone(object)) return [];
    const painter = painterOf(object);
    return painter.inGame ? (painter.inGame(object, size) ?? []) : object;
  });
}
