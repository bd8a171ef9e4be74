import { edgesOf } from '../../../src-shared/math/polygon.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { Scene, SceneObject } from '../../../src-shared/model/scene.ts';
import { paintOrder } from '../../drawing/figures.ts';

/** Units. A wide screen shows a tall level with this much to either side, at most. */
const BEYOND = 1600;

/** Ground that ends flush with a side of the world is drawn on past it, where a cut would look like a mistake. */
function carriedOn(points: Vec[], width: number): Vec[] {
  const outwards = ([x]: Vec): number => (x <= 0 ? -BEYOND : x >= width ? BEYOND : 0);
  return edgesOf(points).flatMap(([from, to]): Vec[] => {
    const reach = from[0] === to[0] ? outwards(from) : 0;
    return reach === 0 ? [from] : [from, [from[0] + reach, from[1]], [to[0] + reach, to[1]]];
  });
}

/** What a player sees of a scene, back to front: none of the editor's marks. */
export function shownObjects({ objects, size }: Scene): SceneObject[] {
  return paintOrder(objects)
    .filter(({ type }) => type !== 'area' && type !== 'placeholder')
    .map((object) =>
      object.type === 'terrain' ? { ...object, points: carriedOn(object.points, size[0]) } : object,
    );
}
