import { direction, heading, wrapDegrees } from '../../../src-shared/math/angle.ts';
import { clamp, round3 } from '../../../src-shared/math/scalar.ts';
import { add, distance, dot, subtract, type Vec } from '../../../src-shared/math/vec.ts';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import {
  axisOf,
  JOINT_KEYS,
  jointValue,
  placeJoint,
  spansTwoPoints,
  type PlacedJoint,
} from '../../../src-shared/model/joints.ts';
import type { Joint, Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { asShown } from '../../editor/tools/drag-preview.ts';
import type { HandleLook, ObjectHandle } from '../../editor/tools/handle.ts';
import { GRID_STEP, snapsWith } from '../../editor/tools/snapping.ts';
import { useFeedback } from '../../editor/tools/tool-state.ts';
import type { Pointer } from '../../editor/tools/tool.ts';
import { attached, pinMovedTo, placeShown, withAxis, type EndKey } from './attaching.ts';
import { armHeading, axisPoint, COLOURS, limitPoint } from './gauges.ts';
import { endsText, landmarkNear, nearestOn, placeUnder, rounded } from './places.ts';

interface Subject {
  joint: Joint;
  placed: PlacedJoint;
  level: Level;
}

/** What a drag makes of the joint. The pointer is given as if it had taken the handle by its very middle. */
type Drag = (pointer: Pointer) => SceneObject | SceneObject[];

const ROUND: HandleLook = {
  shape: 'circle',
  radius: 5.5,
  fill: COLOURS.a,
  stroke: '#ffffff',
  strokeWidth: 2,
};
const LIMIT: HandleLook = { ...ROUND, shape: 'square', radius: 4.5, cornerRadius: 1, fill: COLOURS.gauge };
const AXIS: HandleLook = { ...ROUND, radius: 5, fill: '#ffffff', stroke: COLOURS.gauge };

function handle(point: Vec, look: HandleLook, label: string, drag: Drag): ObjectHandle {
  const moved = (shift: Vec, pointer: Pointer): ReturnType<Drag> =>
    drag({ ...pointer, world: add(point, shift) });
  return { point, look, reach: 9, drag: { label, moved } };
}

function showEnds(joint: Joint, level: Level): void {
  const placed = placeJoint(joint, level.scene.objects);
  useFeedback.setState({ readout: placed && endsText(level, placed.a, placed.b) });
}

/** An end that is let go where it cannot be fixed stays on its object. */
function anchorHandle({ joint, placed, level }: Subject, key: EndKey): ObjectHandle {
  const ends = { a: { object: placed.a, point: placed.from }, b: { object: placed.b, point: placed.to } };
  const [own, other] = key === 'a' ? [ends.a, ends.b] : [ends.b, ends.a];
  return handle(own.point, { ...ROUND, fill: COLOURS[key] }, 'Move anchor', (pointer) => {
    const place = placeUnder(level, pointer, other);
    const kept = own.object ? nearestOn(boundedShapeOf(own.object, level), place.point) : place.point;
    const changed = attached(
      joint,
      key,
      place.object === other.object ? { ...own, point: kept } : place,
      level,
    );
    showEnds(changed, level);
    useFeedback.setState({ guides: place.guides });
    return changed;
  });
}

/** Both anchors of a pin are at one point, and move together. Alt keeps its ends. */
function pinHandle({ joint, placed, level }: Subject): ObjectHandle {
  return handle(placed.from, ROUND, 'Move joint', (pointer) => {
    const point = landmarkNear(level, pointer) ?? rounded(pointer.world);
    const changed = pinMovedTo(joint, point, !pointer.alt, level);
    showEnds(changed.at(-1) as Joint, level);
    return changed;
  });
}

/** Degrees from `base` to the pointer as seen from the pin: exactly to a centre or a corner, or else in steps. */
function aimOf({ placed, level }: Subject, pointer: Pointer, base: number): number {
  const landmark = pointer.shift ? undefined : landmarkNear(level, pointer);
  if (landmark && distance(landmark, placed.from) > 1) return heading(subtract(landmark, placed.from)) - base;
  const step = pointer.shift ? 15 : snapsWith(pointer) ? 5 : 1;
  return Math.round((heading(subtract(pointer.world, placed.from)) - base) / step) * step;
}

/** Units along a slider's axis from the pin to the pointer, or to a centre or a corner near it. */
function travelTo({ joint, placed, level }: Subject, pointer: Pointer): number {
  const along = (point: Vec): number => dot(subtract(point, placed.from), direction(axisOf(joint)));
  const landmark = landmarkNear(level, pointer);
  const step = snapsWith(pointer) ? GRID_STEP : 1;
  return landmark ? along(landmark) : Math.round(along(pointer.world) / step) * step;
}

/** Neither limit can pass the placed pose, from which the joint would jump at the start. */
function limitHandle(subject: Subject, limits: Vec, side: 0 | 1): ObjectHandle {
  const { joint, placed } = subject;
  const turns = joint.kind === 'hinge';
  const most = turns ? 360 - Math.abs(limits[1 - side]!) : Infinity;
  return handle(limitPoint(joint, placed, limits[side]), LIMIT, 'Limits', (pointer) => {
    const wanted = turns
      ? limits[side] + wrapDegrees(aimOf(subject, pointer, armHeading(placed)) - limits[side])
      : travelTo(subject, pointer);
    const limit = round3(side === 0 ? clamp(wanted, -most, 0) : clamp(wanted, 0, most));
    useFeedback.setState({ readout: `${Math.round(limit)}${turns ? '°' : ''}` });
    return { ...joint, limits: limits.with(side, limit) as Vec };
  });
}

function axisHandle(subject: Subject): ObjectHandle {
  const { joint, placed, level } = subject;
  return handle(axisPoint(joint, placed), AXIS, 'Axis', (pointer) => {
    const axis = round3(wrapDegrees(aimOf(subject, pointer, 0)));
    useFeedback.setState({ readout: `${Math.round(axis)}°` });
    return withAxis(joint, axis, level);
  });
}

export function jointHandles(authored: Joint, level: Level): ObjectHandle[] {
  const joint = asShown(authored);
  const placed = placeShown(joint, level);
  if (!placed) return [];
  const subject = { joint, placed, level };
  if (spansTwoPoints(joint.kind)) return [anchorHandle(subject, 'a'), anchorHandle(subject, 'b')];
  const limits = jointValue(joint, 'limits')?.toSorted((a, b) => a - b) as Vec | undefined;
  return [
    ...(JOINT_KEYS[joint.kind].includes('axis') ? [axisHandle(subject)] : []),
    ...(limits ? [limitHandle(subject, limits, 0), limitHandle(subject, limits, 1)] : []),
    pinHandle(subject),
  ];
}
