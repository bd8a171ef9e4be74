import { useEditor, useFeedback, type ToolName } from '../state/editor.ts';
import { usePlay, type Mode } from '../state/play.ts';
import { currentLevel, levelSwitched, useWorkspace } from '../state/workspace.ts';
import { cornerTool } from './corner-tool.ts';
import { panTool } from './pan-tool.ts';
import { pickTool } from './pick-tool.ts';
import { placeTool } from './place-tool.ts';
import { routeTool } from './route-tool.ts';
import { selectTool } from './select-tool.ts';
import { slingTool } from './sling-tool.ts';
import { withMarkers } from './markers.ts';
import { terrainTool } from './terrain-tool.ts';
import type { Gesture, Pointer, Tool } from './tool.ts';

const TOOLS: Record<ToolName, Tool> = {
  select: withMarkers(selectTool),
  terrain: terrainTool,
  corners: cornerTool,
  place: placeTool,
  pan: panTool,
  route: withMarkers(routeTool),
  pick: pickTool,
};

let gesture: Gesture | null = null;
let pressedTool: Tool | null = null;
let spaceHeld = false;

export function toolFor(mode: Mode, tool: ToolName): Tool {
  return mode === 'edit' ? TOOLS[tool] : slingTool;
}

function activeTool(): Tool {
  return spaceHeld ? panTool : toolFor(usePlay.getState().mode, useEditor.getState().tool);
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

/** Not when the second press changed the tool, as it does in closing an outline. */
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

// The system can open another level at any time, and a release must not then edit that one.
useWorkspace.subscribe((now, before) => {
  if (levelSwitched(now, before)) cancelGesture();
});

export function holdSpace(held: boolean): void {
  if (held !== spaceHeld && !gesture) useFeedback.setState({ cursor: held ? 'grab' : 'default' });
  spaceHeld = held;
}

/** True when a gesture or the tool took the key. A gesture takes them all. */
export function toolKey(key: string, shift: boolean): boolean {
  if (!gesture) return activeTool().key?.(key, shift) ?? false;
  if (key === 'Escape') cancelGesture();
  return true;
}
