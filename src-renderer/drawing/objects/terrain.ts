import { outlinePoints } from '../../../src-shared/math/outline.ts';
import { edgesOf } from '../../../src-shared/math/polygon.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { Terrain } from '../../../src-shared/model/scene.ts';
import { drawTerrain } from '../terrain.ts';
import { BEYOND, type Painter } from './painter.ts';

/** Extends ground that ends flush with a side of the world, since a visible cut there would look like a mistake. */
function carriedOn(points: Vec[], width: number): Vec[] {
  const outwards = ([x]: Vec): number => (x <= 0 ? -BEYOND : x >= width ? BEYOND : 0);
  return edgesOf(points).flatMap(([from, to]): Vec[] => {
    const reach = from[0] === to[0] ? outwards(from) : 0;
    return reach === 0 ? [from] : [from, [from[0] + reach, from[1]], [to[0] + reach, to[1]]];
  });
}

export const TERRAIN_PAINTER: Painter<Terrain> = {
  layer: () => 'scenery',
  draw: (canvas, _terrain, { outline }) => drawTerrain(canvas, outlinePoints(outline)),
  inGame: (terrain, [width]) => ({ ...terrain, points: carriedOn(terrain.points, width) }),
};
