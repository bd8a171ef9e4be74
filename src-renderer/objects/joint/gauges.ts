// Where a joint's limits and axis are shown. The overlay and the handles share these.
import { direction, heading } from '../../../src-shared/math/angle.ts';
import { add, distance, subtract, times, type Vec } from '../../../src-shared/math/vec.ts';
import { axisOf, type PlacedJoint } from '../../../src-shared/model/joints.ts';
import type { Joint } from '../../../src-shared/model/scene.ts';
import { THEME } from '../../drawing/theme.ts';
import { pixels } from '../../editor/stage/camera.ts';

export const COLOURS = { a: THEME.behaviours.spot, b: THEME.behaviours.area, gauge: THEME.stage.selection };

/** Pixels. A slider's limits stand beside its axis, so that a limit of zero does not cover the pin. */
export const GAUGE = { arc: 56, axis: 64, beside: 20 };

/** Units from its pin, within which an object's middle gives no direction. */
const CENTRED = 4;

/** The heading from which a hinge's limits are shown: towards the middle of what turns, or else along it. */
export function armHeading({ a, from }: PlacedJoint): number {
  return distance(a.position, from) > CENTRED ? heading(subtract(a.position, from)) : a.rotation;
}

export function towards(from: Vec, degrees: number, units: number): Vec {
  return add(from, times(direction(degrees), units));
}

export function limitPoint(joint: Joint, placed: PlacedJoint, limit: number): Vec {
  if (joint.kind === 'hinge') return towards(placed.from, armHeading(placed) + limit, pixels(GAUGE.arc));
  return towards(towards(placed.from, axisOf(joint), limit), axisOf(joint) - 90, pixels(GAUGE.beside));
}

export function axisPoint(joint: Joint, { from }: PlacedJoint): Vec {
  return towards(from, axisOf(joint), pixels(GAUGE.axis));
}
