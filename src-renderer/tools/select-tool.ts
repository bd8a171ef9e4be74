import type { Level, SceneObject } from '../../src-shared/model/scene.ts';
import { pixels } from '../state/camera.ts';
import { useFeedback } from '../state/editor.ts';
import { select } from '../state/edits.ts';
import { currentLevel, currentSelection, selectedObjects } from '../state/workspace.ts';
import { dragMarquee, dragToMove, dragToResize, dragToRotate } from './drags.ts';
import { cursorFor, handleAt, type Handle } from './handles.ts';
import { objectsAt } from './picking.ts';
import { clickOrDrag, type Gesture, type Pointer, type Tool } from './tool.ts';
import { canReshape, frameOf } from './transform.ts';

/** Pixels by which a click may miss. */
const PICK_SLACK = 4;

function handleUnder(level: Level, { world }: Pointer): Handle | undefined {
  const objects = selectedObjects();
  return objects.some(canReshape) ? handleAt(frameOf(objects, level.assets), world) : undefined;
}

function pressObject(level: Level, under: SceneObject[], press: Pointer): Gesture {
  const ids = under.map((object) => object.stage_object_id);
  const before = currentSelection();
  const top = ids[0]!;
  const selectedAt = ids.findIndex((id) => before.includes(id));
  const click = (): void => {
    if (press.alt) select([ids[(Math.max(selectedAt, 0) + 1) % ids.length]!]);
    else if (press.shift) select(before.includes(top) ? before.filter((id) => id !== top) : [...before, top]);
    else select([top]);
  };
  return clickOrDrag(press, click, () => {
    // What is selected can be dragged from beneath other objects, but terrain lies beneath too many for that.
    const holdsSelection = selectedAt === 0 || (selectedAt > 0 && under[selectedAt]!.type !== 'terrain');
    if (!holdsSelection && under[0]!.type === 'terrain') return dragMarquee(level, press);
    if (!holdsSelection) select(press.shift ? [...before, top] : [top]);
    return dragToMove(level, selectedObjects(), press);
  });
}

export const selectTool: Tool = {
  hint: 'Click or drag to select. Alt-drag duplicates, Space-drag pans, the wheel zooms.',

  hover(pointer) {
    const level = currentLevel()!;
    const handle = handleUnder(level, pointer);
    const hovered = handle ? undefined : objectsAt(level, pointer.world, pixels(PICK_SLACK))[0];
    const cursor = handle ? cursorFor(handle, frameOf(selectedObjects(), level.assets)) : 'default';
    useFeedback.setState({ cursor, hovered: hovered?.stage_object_id ?? null });
  },

  press(press) {
    const level = currentLevel()!;
    const under = objectsAt(level, press.world, pixels(PICK_SLACK));
    const plain =
      under.length > 0
        ? pressObject(level, under, press)
        : clickOrDrag(
            press,
            () => press.shift || select([]),
            () => dragMarquee(level, press),
          );
    const handle = handleUnder(level, press);
    if (!handle) return plain;
    // A handle may cover a neighbour, and a click there is meant for the neighbour.
    const click = (): void => (under.length > 0 ? plain.end?.(press) : undefined);
    const objects = selectedObjects();
    return clickOrDrag(press, click, () =>
      handle.kind === 'rotate'
        ? dragToRotate(level, objects, press)
        : dragToResize(level, objects, handle.side, press),
    );
  },
};
