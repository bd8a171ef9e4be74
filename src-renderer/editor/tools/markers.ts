import { distance, subtract } from '../../../src-shared/math/vec.ts';
import { hierarchyOf, hasFlag } from '../../../src-shared/model/groups.ts';
import { currentLevel, selectedObjects } from '../documents/workspace.ts';
import { contributions } from '../features.ts';
import { pixels } from '../stage/camera.ts';
import { startDragPreview } from './drag-preview.ts';
import { useFeedback } from './tool-state.ts';
import { clickOrDrag, type Gesture, type Marker, type Pointer, type Tool } from './tool.ts';

function markerUnder({ world }: Pointer): Marker | undefined {
  const level = currentLevel()!;
  const [only, other] = selectedObjects();
  if (!only || other || hasFlag(hierarchyOf(level.scene.objects), only, 'locked')) return undefined;
  return contributions('markers')
    .flatMap((markersOf) => markersOf(only, level))
    .findLast(({ point, radius }) => distance(point, world) <= pixels(radius));
}

function dragMarker(marker: Marker, press: Pointer): Gesture {
  const dragPreview = startDragPreview(selectedObjects());
  return {
    move: ({ world }) => dragPreview.show([marker.moved(subtract(world, press.world))]),
    end: () => dragPreview.commit(marker.label),
  };
}

/** Wraps a tool so that a press on a marker, such as a waypoint or a use spot, drags the marker instead. */
export function withMarkers(tool: Tool): Tool {
  return {
    ...tool,
    hover: (pointer) =>
      markerUnder(pointer)
        ? useFeedback.setState({ cursor: 'move', hovered: null, readout: null })
        : tool.hover(pointer),
    press(press) {
      const marker = markerUnder(press);
      return marker
        ? clickOrDrag(
            press,
            () => {},
            () => dragMarker(marker, press),
          )
        : tool.press(press);
    },
  };
}
