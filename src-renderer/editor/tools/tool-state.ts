import { create } from 'zustand';
import type { Bounds } from '../../../src-shared/math/bounds.ts';
import type { Segment } from '../../../src-shared/math/polygon.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { Material, SceneObject } from '../../../src-shared/model/scene.ts';
import { forget } from '../documents/history.ts';
import type { Placing } from './placing.ts';
import type { ToolName } from './tool.ts';

/** How the designer is working. None of it is saved or undone. */
export interface EditorState {
  tool: ToolName;
  placing: Placing | null;
  /** What new blocks are made of. */
  material: Material;
  snap: boolean;
  grid: boolean;
  /** True from a press on the stage to its release. */
  gesturing: boolean;
}

export const useEditor = create<EditorState>(() => ({
  tool: 'select',
  placing: null,
  material: 'wood',
  snap: true,
  grid: true,
  gesturing: false,
}));

/** Objects as a drag would leave them. */
export interface Preview {
  objects: SceneObject[];
  /** The joints that follow them, and what those pull along. `shift` does not apply to these. */
  followers: SceneObject[];
  /** An offset that is not yet included in the positions of `objects`. */
  shift: Vec;
  /** True for a move, in which only `shift` changes from frame to frame. */
  rigid: boolean;
  /** The ids of the level's objects that they stand in for. */
  lifted: ReadonlySet<string>;
}

/** What the tools show on the stage. It changes with every move of the pointer. */
export interface Feedback {
  pointer: Vec | null;
  cursor: string;
  hovered: string | null;
  /** With the ids that its release would select. */
  marquee: { bounds: Bounds; ids: string[] } | null;
  preview: Preview | null;
  guides: Segment[];
  /** The objects that a click would add. */
  ghosts: SceneObject[];
  /** The corners of the terrain being drawn, and where the next would go. */
  corners: Vec[];
  nextCorner: Vec | null;
  /** Which corner of the terrain being reshaped is chosen. */
  corner: number | null;
  /** A size or an angle, shown beside the pointer. */
  readout: string | null;
  /** Where a context menu was opened, until the pointer is back on the stage. */
  menuAt: Vec | null;
}

const NO_FEEDBACK: Omit<Feedback, 'pointer'> = {
  cursor: 'default',
  hovered: null,
  marquee: null,
  preview: null,
  guides: [],
  ghosts: [],
  corners: [],
  nextCorner: null,
  corner: null,
  readout: null,
  menuAt: null,
};

export const useFeedback = create<Feedback>(() => ({ ...NO_FEEDBACK, pointer: null }));

/** The history subject for the corners being drawn. Those steps are dropped when the tool changes. */
export const TERRAIN_OUTLINE = 'terrain outline';

export function chooseTool(tool: ToolName, placing: EditorState['placing'] = null): void {
  forget(TERRAIN_OUTLINE);
  useEditor.setState({ tool, placing });
  useFeedback.setState(NO_FEEDBACK);
}

/**
 * Resolves when no gesture is in progress. Wait for it before editing, since a release writes back the objects as they
 * were at the press and would overwrite the edit.
 */
export function gestureOver(): Promise<void> {
  return new Promise((resolve) => {
    if (!useEditor.getState().gesturing) return resolve();
    const stop = useEditor.subscribe(({ gesturing }) => {
      if (gesturing) return;
      stop();
      resolve();
    });
  });
}
