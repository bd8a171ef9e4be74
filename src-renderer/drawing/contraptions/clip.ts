import { boundsOverlap, cornersOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import { boundedShapeOf, worldPoints } from '../../../src-shared/model/geometry.ts';
import type { LevelView } from '../../../src-shared/model/objects/definition.ts';
import { isTerrain } from '../../../src-shared/model/objects/terrain.ts';
import type { Canvas } from '../pen.ts';

/** Leaves the terrain out of what is drawn next, all of which must lie within `reach`. */
export function clipOutTerrain(canvas: Canvas, reach: Bounds, level: LevelView): void {
  for (const terrain of level.scene.objects.filter(isTerrain)) {
    const shape = boundedShapeOf(terrain, level);
    if (!boundsOverlap(shape.bounds, reach)) continue;
    canvas.beginPath();
    for (const outline of [cornersOf(reach), worldPoints(shape)]) {
      canvas.moveTo(...outline.at(-1)!);
      for (const point of outline) canvas.lineTo(...point);
    }
    canvas.clip('evenodd');
  }
}
