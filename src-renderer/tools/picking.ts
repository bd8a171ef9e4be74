import { boundsOverlap, cornersOf, grow, type Bounds } from '../../src-shared/math/bounds.ts';
import { nearestOnOutline } from '../../src-shared/math/outline.ts';
import { polygonsMeet } from '../../src-shared/math/polygon.ts';
import { toLocal } from '../../src-shared/math/pose.ts';
import { distance, type Vec } from '../../src-shared/math/vec.ts';
import { worldPoints } from '../../src-shared/model/geometry.ts';
import type { Level, SceneObject } from '../../src-shared/model/scene.ts';
import { paintOrder, placedFigure } from '../state/figures.ts';

/** Front to back. Those that the point is really in come before those that it is only within `slack` of. */
export function objectsAt({ scene, assets }: Level, point: Vec, slack: number): SceneObject[] {
  const near = grow({ min: point, max: point }, slack);
  return paintOrder(scene.objects)
    .flatMap((object) => {
      const figure = placedFigure(object, assets);
      if (!boundsOverlap(figure.bounds, near)) return [];
      const local = toLocal(figure, point);
      const gap = distance(nearestOnOutline(figure.outline, local), local);
      return gap <= slack ? { object, gap } : [];
    })
    .reverse()
    .sort((a, b) => a.gap - b.gap)
    .map(({ object }) => object);
}

function encloses(outer: Bounds, { min, max }: Bounds): boolean {
  return min[0] >= outer.min[0] && min[1] >= outer.min[1] && max[0] <= outer.max[0] && max[1] <= outer.max[1];
}

/** What a marquee takes: all that it touches, but terrain only when enclosed, or the ground would always come too. */
export function objectsIn({ scene, assets }: Level, area: Bounds): SceneObject[] {
  return scene.objects.filter((object) => {
    const figure = placedFigure(object, assets);
    if (encloses(area, figure.bounds)) return true;
    return (
      object.type !== 'terrain' &&
      boundsOverlap(area, figure.bounds) &&
      polygonsMeet(cornersOf(area), worldPoints(figure))
    );
  });
}
