// What a stickman's route and a prop's path share: numbered pins, and a tool that adds one with each click.
import { add, type Vec } from '../../../src-shared/math/vec.ts';
import { THEME } from '../../drawing/theme.ts';
import { pixels } from '../stage/camera.ts';
import { focusStage } from '../stage/input.ts';
import type { Handle } from './handle.ts';
import { withObjectHandles } from './object-handles.ts';
import { chooseTool, useEditor } from './tool-state.ts';
import type { Pointer, Tool, ToolName } from './tool.ts';

/** Pixels from a pin's foot up to the middle of its head. */
const PIN_HEIGHT = 26;

export function pinAt(foot: Vec, text: string, colour = THEME.behaviours.route): Handle {
  const stem = { length: PIN_HEIGHT, colour, width: 2 };
  return {
    point: add(foot, [0, -pixels(PIN_HEIGHT)]),
    reach: 11,
    look: { shape: 'circle', radius: 10, fill: colour, stroke: '#ffffff', strokeWidth: 1.5, stem, text },
  };
}

/** `show` says what a click would do, and `place` does it. The pins can be dragged meanwhile, and Enter finishes. */
export function pinTool(
  hint: string,
  show: (pointer: Pointer) => void,
  place: (pointer: Pointer) => void,
): Tool {
  return withObjectHandles({
    hint,
    hover: show,
    press: () => ({ move: show, end: place }),
    key(key) {
      if (key === 'Enter') chooseTool('select');
      return key === 'Enter';
    },
  });
}

/** The part of a command that switches between this tool and Select. */
export function togglingTool(name: ToolName): { checked: () => boolean; run: () => void } {
  const checked = (): boolean => useEditor.getState().tool === name;
  return {
    checked,
    run() {
      chooseTool(checked() ? 'select' : name);
      focusStage();
    },
  };
}
