import { centreOf, shiftBounds } from '../../src-shared/math/bounds.ts';
import { add, subtract } from '../../src-shared/math/vec.ts';
import { copyObjects } from '../../src-shared/model/copies.ts';
import { kindLabel } from '../../src-shared/model/naming.ts';
import { slingshotOf, type SceneObject } from '../../src-shared/model/scene.ts';
import { addObjects } from '../state/additions.ts';
import { chooseTool, useEditor, useFeedback } from '../state/editor.ts';
import { edit, newId, replacing, select } from '../state/edits.ts';
import { objectsOf } from '../state/placing.ts';
import { currentLevel } from '../state/workspace.ts';
import { snapperFor } from './snapping.ts';
import type { Pointer, Tool } from './tool.ts';
import { boundsOfAll, carried } from './transform.ts';

function showGhosts(pointer: Pointer): SceneObject[] {
  const { placing } = useEditor.getState();
  const level = currentLevel();
  if (!placing || !level) return [];
  const objects = objectsOf(placing);
  const bounds = boundsOfAll(objects, level.assets);
  const toPointer = subtract(pointer.world, centreOf(bounds));
  const { shift, guides } = snapperFor(level, [])(shiftBounds(bounds, toPointer), pointer);
  const ghosts = carried(objects, add(toPointer, shift));
  useFeedback.setState({ ghosts, guides, cursor: 'copy' });
  return ghosts;
}

/** A level has one slingshot, so placing another moves it. With Shift the tool stays ready for more. */
export function place(pointer: Pointer): void {
  const ghosts = showGhosts(pointer);
  const [first] = ghosts;
  const { placing } = useEditor.getState();
  const level = currentLevel();
  if (!first || !placing || !level) return;
  const sling = slingshotOf(level.scene);
  if (sling && first.type === 'slingshot') {
    edit('Move', replacing([{ ...sling, position: first.position }]));
    select([sling.stage_object_id]);
  } else {
    const label = 'objects' in placing ? `Stamp ${placing.name}` : `Add ${kindLabel(first, level.assets)}`;
    addObjects(label, copyObjects(ghosts, newId));
  }
  if (!pointer.shift) chooseTool('select');
}

export const placeTool: Tool = {
  hint: 'Click to place it. Hold Shift to place several; Escape puts it back.',
  hover: showGhosts,
  press: () => ({ move: showGhosts, end: place }),
};
