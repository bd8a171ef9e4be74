import { shiftBounds, sizeOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import { distance, type Vec } from '../../../src-shared/math/vec.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { addObjects, copiesOf, copyableSelection } from '../../editor/documents/additions.ts';
import { entriesIn } from '../../editor/documents/scene-index.ts';
import { currentLevel } from '../../editor/documents/workspace.ts';
import { shiftInside } from '../../editor/tools/inside-world.ts';
import { GRID_STEP } from '../../editor/tools/snapping.ts';
import { boundsOfAll, carried, measuredAmong } from '../../editor/tools/transform.ts';

/** An object within this many units of a place counts as an earlier copy there, even after it has settled. */
const SAME_PLACE = 2;

/** Yields offsets inside the world, best first: to the right, then to the left, then upwards without end. */
function* shiftsBeside(bounds: Bounds, world: Vec): Generator<Vec, never> {
  const [width, height] = sizeOf(bounds);
  const step = Math.ceil(width / GRID_STEP + 2) * GRID_STEP;
  const [x, y] = shiftInside(bounds, [0, 0], world);
  const [first, last] = [Math.ceil(-bounds.min[0] / step), Math.floor((world[0] - bounds.max[0]) / step)];
  for (let place = Math.max(1, first); place <= last; place++) yield [place * step, y];
  for (let place = Math.min(-1, last); place >= first; place--) yield [place * step, y];
  for (let storey = 1; ; storey++) yield [x, y - storey * height];
}

/** Skips places that already hold a copy, since a new one exactly on top could not be seen. */
function shiftToFreePlace(level: Level, objects: SceneObject[]): Vec {
  const sample = boundsOfAll(measuredAmong(objects).slice(0, 1), level);
  const isTaken = (place: Bounds): boolean =>
    entriesIn(level, place, () => true)
      .map(({ object }) => boundsOfAll([object], level))
      .some(({ min, max }) => distance(min, place.min) < SAME_PLACE && distance(max, place.max) < SAME_PLACE);
  const shifts = shiftsBeside(boundsOfAll(objects, level), level.scene.size);
  let shift = shifts.next().value;
  while (isTaken(shiftBounds(sample, shift))) shift = shifts.next().value;
  return shift;
}

/** Puts the copies beside the originals, at the same height and clear of them, so that they stay standing. */
export function duplicateSelected(): void {
  const objects = copyableSelection();
  if (objects.length === 0) return;
  addObjects('Duplicate', carried(copiesOf(objects), shiftToFreePlace(currentLevel()!, objects)));
}
