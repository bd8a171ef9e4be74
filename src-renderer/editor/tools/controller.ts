import type { Dispose } from '../../ui/dispose.ts';
import { currentLevel, levelSwitched, useWorkspace } from '../documents/workspace.ts';
import { contributions } from '../features.ts';
import { usePlay, type Mode } from '../play-state.ts';
import { panTool } from './pan-tool.ts';
import { useEditor, useFeedback } from './tool-state.ts';
import type { Gesture, Pointer, Tool, ToolName } from './tool.ts';

let gesture: Gesture | null = null;
let pressedTool: Tool | null = null;
let spaceHeld = false;

/** Outside EDIT, the tool named `run` has the pointer. */
export function toolFor(mode: Mode, tool: ToolName): Tool {
  const name = mode === 'edit' ? tool : 'run';
  return contributions('tools').find((tools) => tools[name])![name]!;
}

export function chosenTool(): Tool {
  return toolFor(usePlay.getState().mode, useEditor.getState().tool);
}

function activeTool(): Tool {
  return spaceHeld ? panTool : chosenTool();
}

function finishGesture(finish: (finished: Gesture) => void): void {
  if (!gesture) return;
  const finished = gesture;
  gesture = null;
  try {
    finish(finished);
  } finally {
    useFeedback.setState({ marquee: null, preview: null, guides: [], readout: null });
    useEditor.setState({ gesturing: false });
  }
}

/** `panning` is for the middle button, which pans under any tool. */
export function pointerDown(pointer: Pointer, panning = false): void {
  if (gesture || !currentLevel()) return;
  pressedTool = panning ? panTool : activeTool();
  gesture = pressedTool.press(pointer);
  useFeedback.setState({ hovered: null });
  useEditor.setState({ gesturing: gesture !== null });
}

export function pointerMove(pointer: Pointer): void {
  // In a pan the same point of the world stays under the pointer.
  if (!gesture || pressedTool !== panTool) useFeedback.setState({ pointer: pointer.world, menuAt: null });
  if (gesture) gesture.move(pointer);
  else if (currentLevel()) activeTool().hover(pointer);
}

export function pointerUp(pointer: Pointer): void {
  finishGesture((finished) => finished.end?.(pointer));
  pointerMove(pointer);
}

/** Ignored if the second press changed the tool, as it does when closing an outline. */
export function doubleClick(pointer: Pointer): void {
  if (currentLevel() && pressedTool === activeTool()) pressedTool.doubleClick?.(pointer);
}

export function pointerLeave(): void {
  if (!gesture)
    useFeedback.setState({
      pointer: null,
      hovered: null,
      ghosts: [],
      guides: [],
      nextCorner: null,
    });
}

export function cancelGesture(): void {
  finishGesture((finished) => finished.cancel?.());
}

export function holdSpace(held: boolean): void {
  if (held !== spaceHeld && !gesture) useFeedback.setState({ cursor: held ? 'grab' : 'default' });
  spaceHeld = held;
}

/** Returns true if a gesture or the tool handled the key. A gesture swallows every key. */
export function toolKey(key: string, shift: boolean): boolean {
  if (!gesture) return activeTool().key?.(key, shift) ?? false;
  if (key === 'Escape') cancelGesture();
  return true;
}

export function cancelGestureOnLevelSwitch(): Dispose {
  // The system can open another level at any time. Cancel the gesture, so that its release does not edit that one.
  return useWorkspace.subscribe((now, before) => {
    if (levelSwitched(now, before)) cancelGesture();
  });
}
