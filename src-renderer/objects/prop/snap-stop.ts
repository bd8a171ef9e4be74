import { shiftBounds } from '../../../src-shared/math/bounds.ts';
import type { Segment } from '../../../src-shared/math/polygon.ts';
import { add, subtract, timesEach, type Vec } from '../../../src-shared/math/vec.ts';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import type { Axis } from '../../../src-shared/model/objects/definition.ts';
import type { Level, Prop } from '../../../src-shared/model/scene.ts';
import { pixels } from '../../editor/stage/camera.ts';
import { snapperFor, snapsWith } from '../../editor/tools/snapping.ts';
import type { Pointer } from '../../editor/tools/tool.ts';

/** Pixels within which a stop lines up with its neighbour. */
const PULL = 10;

/** The coordinate of a neighbouring stop that `wanted` takes on this axis, if any. Shift always takes one. */
function lineWith(neighbours: Vec[], wanted: Vec, axis: Axis, pointer: Pointer): number | undefined {
  if (pointer.shift) {
    const [across, down] = subtract(wanted, neighbours[0]!).map(Math.abs) as Vec;
    return axis === (across > down ? 1 : 0) ? neighbours[0]![axis] : undefined;
  }
  if (!snapsWith(pointer)) return undefined;
  return neighbours.find((stop) => Math.abs(stop[axis] - wanted[axis]) < pixels(PULL))?.[axis];
}

/**
 * A stop lines up with the stops beside it, so that a lift goes straight up. Otherwise the prop snaps there as it would
 * in a move, so that a platform ends level with a ledge. `neighbours` has the earlier stop first.
 */
export function snapStop(
  level: Level,
  prop: Prop,
  wanted: Vec,
  neighbours: Vec[],
  pointer: Pointer,
): { point: Vec; guides: Segment[] } {
  const [x, y] = [lineWith(neighbours, wanted, 0, pointer), lineWith(neighbours, wanted, 1, pointer)];
  const lined: Vec = [x ?? wanted[0], y ?? wanted[1]];
  const free: Vec = [x === undefined ? 1 : 0, y === undefined ? 1 : 0];
  const bounds = shiftBounds(boundedShapeOf(prop, level).bounds, subtract(lined, prop.position));
  const { shift, guides } = snapperFor(level, [prop.stage_object_id])(bounds, pointer);
  return {
    point: add(lined, timesEach(shift, free)),
    guides: guides.filter(([from, to]) => free[from[0] === to[0] ? 0 : 1] === 1),
  };
}
