import { subtract } from '../../../src-shared/math/vec.ts';
import { hasFlag, hierarchyOf } from '../../../src-shared/model/groups.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { currentLevel, selectedObjects } from '../documents/workspace.ts';
import { contributions } from '../features.ts';
import { startDragPreview } from './drag-preview.ts';
import { isWithinReach, type ObjectHandle } from './handle.ts';
import { useFeedback } from './tool-state.ts';
import { clickOrDrag, type Gesture, type Pointer, type Tool } from './tool.ts';

export function objectHandles(level: Level): ObjectHandle[] {
  return contributions('handles').flatMap((handlesIn) => handlesIn(level));
}

/** The topmost. Handles can be dragged only while their object is the whole selection, and is not locked. */
function handleUnder({ world }: Pointer): ObjectHandle | undefined {
  const level = currentLevel()!;
  const [only, other] = selectedObjects();
  if (!only || other || hasFlag(hierarchyOf(level.scene.objects), only, 'locked')) return undefined;
  return objectHandles(level).findLast((handle) => handle.drag && isWithinReach(handle, world));
}

function startDrag(drag: NonNullable<ObjectHandle['drag']>, press: Pointer): Gesture {
  const dragPreview = startDragPreview(selectedObjects());
  return {
    move: (pointer) => dragPreview.show([drag.moved(subtract(pointer.world, press.world), pointer)].flat()),
    end: () => dragPreview.commit(drag.label),
  };
}

/** Lets an object's own handles, such as pins and use spots, be dragged before the tool sees the press. */
export function withObjectHandles(tool: Tool): Tool {
  return {
    ...tool,
    hover: (pointer) =>
      handleUnder(pointer)
        ? useFeedback.setState({ cursor: 'move', hovered: null, readout: null, ghosts: [], guides: [] })
        : tool.hover(pointer),
    press(press) {
      const handle = handleUnder(press);
      const drag = handle?.drag;
      return drag
        ? clickOrDrag(
            press,
            () => handle.click?.(press),
            () => startDrag(drag, press),
          )
        : tool.press(press);
    },
  };
}
