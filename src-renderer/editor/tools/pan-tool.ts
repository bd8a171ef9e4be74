import { subtract } from '../../../src-shared/math/vec.ts';
import { panBy } from '../stage/camera.ts';
import { useFeedback } from './tool-state.ts';
import type { Gesture, Pointer, Tool } from './tool.ts';

export function dragToPan(press: Pointer): Gesture {
  let last = press.screen;
  useFeedback.setState({ cursor: 'grabbing' });
  return {
    move({ screen }) {
      panBy(subtract(screen, last));
      last = screen;
    },
  };
}

export const panTool: Tool = {
  hint: 'Drag to pan. The wheel zooms, and F fits the level.',
  hover: () => useFeedback.setState({ cursor: 'grab', hovered: null }),
  press: dragToPan,
};
