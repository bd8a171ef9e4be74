import { centreOf } from '../../src-shared/math/bounds.ts';
import { add, subtract } from '../../src-shared/math/vec.ts';
import { withId } from '../../src-shared/model/copies.ts';
import { kindLabel } from '../../src-shared/model/naming.ts';
import { slingshotOf, type SceneObject } from '../../src-shared/model/scene.ts';
import { chooseTool, useEditor, useFeedback } from '../state/editor.ts';
import { adding, edit, newId, replacing, select } from '../state/edits.ts';
import { placedFigure } from '../state/figures.ts';
import { objectsOf } from '../state/placing.ts';
import { currentLevel } from '../state/workspace.ts';
import { snapperFor } from './snapping.ts';
import type { Pointer, Tool } from './tool.ts';
import { moved } from './transform.ts';

function showGhost(pointer: Pointer): SceneObject | null {
  const { placing } = useEditor.getState();
  const level = currentLevel();
  if (!placing || !level) return null;
  const template = objectsOf(placing)[0]!;
  const { bounds } = placedFigure(template, level.assets);
  const toPointer = subtract(pointer.world, centreOf(bounds));
  const { shift, guides } = snapperFor(level, [])(
    { min: add(bounds.min, toPointer), max: add(bounds.max, toPointer) },
    pointer,
  );
  const ghost = moved(template, add(toPointer, shift));
  useFeedback.setState({ ghost, guides, cursor: 'copy' });
  return ghost;
}

/** A level has one slingshot, so placing another moves it. With Shift the tool stays ready for more. */
export function place(pointer: Pointer): void {
  const ghost = showGhost(pointer);
  const level = currentLevel();
  if (!ghost || !level) return;
  const sling = slingshotOf(level.scene);
  if (sling && ghost.type === 'slingshot') {
    edit('Move', replacing([{ ...sling, position: ghost.position }]));
    select([sling.stage_object_id]);
  } else {
    edit(`Add ${kindLabel(ghost, level.assets)}`, adding([withId(ghost, newId(ghost.type))]));
  }
  if (!pointer.shift) chooseTool('select');
}

export const placeTool: Tool = {
  hint: 'Click to place it. Hold Shift to place several; Escape puts it back.',
  hover: showGhost,
  press: () => ({ move: showGhost, end: place }),
};
