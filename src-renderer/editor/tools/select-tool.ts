import { withMembers } from '../../../src-shared/model/groups.ts';
import { traitsOf } from '../../../src-shared/model/objects/index.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { copyableSelection } from '../documents/additions.ts';
import { select } from '../documents/edits.ts';
import { currentLevel, currentSelection } from '../documents/workspace.ts';
import { contributions } from '../features.ts';
import { currentHierarchy, idsOf, movableObjects } from '../selection/selection.ts';
import { dragMarquee, dragToMove, dragToResize, dragToRotate } from './drags.ts';
import { cursorFor, gripOf, handleAt, handlesOf } from './selection-handles.ts';
import { objectsAt, pickerFor } from './picking.ts';
import { chooseTool, useFeedback } from './tool-state.ts';
import { clickOrDrag, type Gesture, type Pointer, type Tool } from './tool.ts';

/** What a click on each of the objects would select. Ctrl reaches through groups. */
function targetsOf(level: Level, under: SceneObject[], { mod }: Pointer): string[] {
  return mod ? idsOf(under) : [...new Set(under.map(pickerFor(level, currentSelection())))];
}

function pressObject(level: Level, under: SceneObject[], press: Pointer): Gesture {
  const before = currentSelection();
  const click = (): void => {
    const ids = targetsOf(level, under, press);
    const top = ids[0]!;
    const selectedAt = ids.findIndex((id) => before.includes(id));
    if (press.alt) select([ids[(Math.max(selectedAt, 0) + 1) % ids.length]!]);
    else if (press.shift) select(before.includes(top) ? before.filter((id) => id !== top) : [...before, top]);
    else select([top]);
  };
  return clickOrDrag(press, click, () => {
    const held = withMembers(currentHierarchy(), before);
    // A selected object can be dragged even when covered, except a background, which lies under too many others.
    const holdsSelection = under.some(
      (object, depth) => held.has(object.stage_object_id) && (depth === 0 || !traitsOf(object).background),
    );
    if (!holdsSelection && traitsOf(under[0]!).background) return dragMarquee(level, press);
    // During a drag, Ctrl toggles snapping and does not select through groups.
    if (!holdsSelection) select([...(press.shift ? before : []), pickerFor(level, before)(under[0]!)]);
    const objects = press.alt ? copyableSelection() : movableObjects();
    return objects.length > 0 ? dragToMove(level, objects, press) : { move() {} };
  });
}

export const selectTool: Tool = {
  hint: 'Click or drag to select. Alt-drag duplicates, Space-drag pans, the wheel zooms.',

  handles(held, level) {
    const grip = gripOf(held, level);
    return grip ? handlesOf(grip) : [];
  },

  hover(pointer) {
    const level = currentLevel()!;
    const grip = gripOf(movableObjects(), level);
    const handle = grip && handleAt(grip, pointer.world);
    const [hovered = null] = handle ? [] : targetsOf(level, objectsAt(level, pointer.world), pointer);
    useFeedback.setState({ cursor: handle ? cursorFor(handle, grip) : 'default', hovered });
  },

  press(press) {
    const level = currentLevel()!;
    const under = objectsAt(level, press.world);
    const plain =
      under.length > 0
        ? pressObject(level, under, press)
        : clickOrDrag(
            press,
            () => press.shift || select([]),
            () => dragMarquee(level, press),
          );
    const objects = movableObjects();
    const grip = gripOf(objects, level);
    const handle = grip && handleAt(grip, press.world);
    if (!handle) return plain;
    // A handle may cover a neighbouring object, so a click without a drag selects that object.
    const click = (): void => (under.length > 0 ? plain.end?.(press) : undefined);
    return clickOrDrag(press, click, () =>
      handle.kind === 'rotate'
        ? dragToRotate(level, objects, press)
        : dragToResize(level, objects, handle.side, press),
    );
  },

  /** Goes one step inside: from a group to its member, and from terrain to its corners. */
  doubleClick({ world, shift, alt, mod }) {
    const level = currentLevel()!;
    const [top] = objectsAt(level, world);
    if (!top || shift || alt || mod) return;
    const outer = pickerFor(level, currentSelection())(top);
    const members = currentHierarchy().membersOf.get(outer);
    const [tool] = contributions('reshapeTool').flatMap((toolFor) => toolFor(top) ?? []);
    if (members) select([pickerFor(level, idsOf(members))(top)]);
    else if (tool && currentSelection()[0] === outer) chooseTool(tool);
  },
};
