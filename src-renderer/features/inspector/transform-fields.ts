// What the number fields of the inspector's Transform section do to the selection.
import type { Axis } from '../../../src-shared/model/objects/definition.ts';
import { along } from '../../../src-shared/model/objects/placement.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { edit } from '../../editor/documents/edits.ts';
import { currentLevel } from '../../editor/documents/workspace.ts';
import { movableObjects, movableUnits } from '../../editor/selection/selection.ts';
import { applying } from '../../editor/tools/apply-moves.ts';
import {
  frameOf,
  keepsProportions,
  movedAll,
  rotatedAll,
  stretchedAll,
  type Frame,
  type ObjectMove,
} from '../../editor/tools/transform.ts';

/** A single object's position is the point stored in its file. Several objects use the centre of their frame. */
export function placedFrame(objects: SceneObject[], level: Level): Frame {
  const [only, another] = objects;
  const frame = frameOf(objects, level);
  return only && !another && 'position' in only ? { ...frame, position: only.position } : frame;
}

/** The selection moves as one piece. */
export function setPosition(axis: Axis, value: number): void {
  const objects = movableObjects();
  const { position } = placedFrame(objects, currentLevel()!);
  edit('Move', applying([movedAll(objects, along(axis, value - position[axis]))]), `position ${axis}`);
}

function changeEach(
  label: string,
  mergeKey: string,
  change: (unit: SceneObject[], frame: Frame) => ObjectMove,
): void {
  const level = currentLevel()!;
  edit(label, applying(movableUnits().map((unit) => change(unit, placedFrame(unit, level)))), mergeKey);
}

/** Each selected object or group gets this width or height. */
export function setSize(axis: Axis, length: number): void {
  changeEach('Resize', `size ${axis}`, (unit, frame) => {
    const factor = length / frame.size[axis];
    const other = keepsProportions(unit, frame, currentLevel()!) ? factor : 1;
    return stretchedAll(unit, frame, along(axis, factor, other));
  });
}

export function setAngle(degrees: number): void {
  changeEach('Rotate', 'rotation', (unit, frame) =>
    rotatedAll(unit, frame.position, degrees - frame.rotation),
  );
}
