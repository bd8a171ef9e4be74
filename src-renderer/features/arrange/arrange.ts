import { boundsOverlap, grow, sizeOf, unite, type Bounds } from '../../../src-shared/math/bounds.ts';
import type { Axis } from '../../../src-shared/model/objects/definition.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import { along } from '../../../src-shared/model/objects/placement.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { edit } from '../../editor/documents/edits.ts';
import { currentLevel } from '../../editor/documents/workspace.ts';
import { setObjects } from '../../editor/selection/edit-selection.ts';
import { movableObjects, movableUnits, selectedWithMembers } from '../../editor/selection/selection.ts';
import { applying } from '../../editor/tools/apply-moves.ts';
import { boundsOfAll, flippedAll, frameOf, movedAll, rotatedAll } from '../../editor/tools/transform.ts';
import { notify } from '../../ui/notices.ts';
import { dropped } from './drop.ts';

function measuredUnits(): { unit: SceneObject[]; bounds: Bounds }[] {
  const level = currentLevel()!;
  return movableUnits().map((unit) => ({ unit, bounds: boundsOfAll(unit, level) }));
}

/** `share` picks the line to align: 0 for the left or top, 0.5 for the middle, and 1 for the right or bottom. */
export function align(axis: Axis, share: number): void {
  const units = measuredUnits();
  const lineOf = (bounds: Bounds): number => bounds.min[axis] + sizeOf(bounds)[axis] * share;
  const target = lineOf(unite(units.map(({ bounds }) => bounds)));
  edit(
    'Align',
    applying(units.map(({ unit, bounds }) => movedAll(unit, along(axis, target - lineOf(bounds))))),
  );
}

/** Makes the gaps equal. The first and the last stay where they are. */
export function distribute(axis: Axis): void {
  const middleOf = ({ min, max }: Bounds): number => min[axis] + max[axis];
  const units = measuredUnits().sort((a, b) => middleOf(a.bounds) - middleOf(b.bounds));
  const filled = units.reduce((sum, { bounds }) => sum + sizeOf(bounds)[axis], 0);
  let next = units[0]!.bounds.min[axis];
  const gap = (units.at(-1)!.bounds.max[axis] - next - filled) / (units.length - 1);
  const spread = units.map(({ unit, bounds }) => {
    const shift = next - bounds.min[axis];
    next += sizeOf(bounds)[axis] + gap;
    return movedAll(unit, along(axis, shift));
  });
  edit('Distribute', applying(spread));
}

export function flip(axis: Axis): void {
  edit('Flip', applying([flippedAll(movableObjects(), currentLevel()!, axis)]));
}

export function turn(degrees: number): void {
  const objects = movableObjects();
  edit('Rotate', applying([rotatedAll(objects, frameOf(objects, currentLevel()!).position, degrees)]));
}

export function dropDown(): void {
  const { fallen, supported } = dropped(currentLevel()!, movableUnits());
  if (supported) edit('Drop', applying(fallen));
  else notify('There is nothing beneath that it collides with.');
}

/** An overlap tolerance in units. Objects that only touch do not count as overlapping. */
const TOUCH = 0.5;

/**
 * One step moves the selection past the next object that overlaps it, so that the change is visible, or else past the
 * next object.
 */
function raised(objects: SceneObject[], reach: 'step' | 'end'): SceneObject[] {
  const level = currentLevel()!;
  const chosen = new Set(selectedWithMembers());
  const bounds = grow(boundsOfAll([...chosen], level), -TOUCH);
  const rest = objects.filter((object) => !chosen.has(object));
  const from = objects.findLastIndex((object) => chosen.has(object)) + 1 - chosen.size;
  const ahead = rest.slice(from).filter((object) => !isGroup(object));
  const passed = ahead.find((object) => boundsOverlap(boundsOfAll([object], level), bounds)) ?? ahead[0];
  const at = reach === 'step' && passed ? rest.indexOf(passed) + 1 : rest.length;
  return [...rest.slice(0, at), ...objects.filter((object) => chosen.has(object)), ...rest.slice(at)];
}

export function reorder(label: string, way: 'forward' | 'backward', reach: 'step' | 'end'): void {
  const { objects } = currentLevel()!.scene;
  setObjects(
    label,
    way === 'forward' ? raised(objects, reach) : raised(objects.toReversed(), reach).reverse(),
  );
}
