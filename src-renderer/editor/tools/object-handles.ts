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

/** The topmost handle's. Handles can be dragged only while their object is the whole selection, and is not locked. */
function dragUnder({ world }: Pointer): ObjectHandle['drag'] {
  const level = currentLevel()!;
  const [only, other] = selectedObjects();
  if (!only || other || hasFlag(hierarchyOf(level.scene.objects), only, 'locked')) return undefined;
  return objectHandles(level).findLast((handle) => handle.drag && isWithinReach(handle, world))?.drag;
}

function startDrag(drag: NonNullable<ObjectHandle['drag']>, press: Pointer): Gesture {
  const dragPreview = startDragPreview(selectedObjects());
  return {
    move: ({ world }) => dragPreview.show([drag.moved(subtract(world, press.world))]),
    end: () => dragPreview.commit(drag.label),
  };
}

/** Lets an object's own handles, such as pins and use spots, be dragged before the tool sees the press. */
export function withObjectHandles(tool: Tool): Tool {
  return {
    ...tool,
    hover: (pointer) =>
      dragUnder(pointer)
        ? useFeedback.setState({ cursor: 'move', hovered: null, readout: null })
        : tool.hover(pointer),
    press(press) {
      const drag = dragUnder(press);
      return drag
        ? clickOrDrag(
            press,
            () => {},
            () => startDrag(drag, press),
          )
        : tool.press(press);
    },
  };
}
