import { centreOf, shiftBounds } from '../../../src-shared/math/bounds.ts';
import { add, subtract } from '../../../src-shared/math/vec.ts';
import { copyFragment, type Fragment } from '../../../src-shared/model/copies.ts';
import { shapeOf } from '../../../src-shared/model/geometry.ts';
import { grouped, hierarchyOf, outermost } from '../../../src-shared/model/groups.ts';
import { kindLabel } from '../../../src-shared/model/naming.ts';
import { traitsOf } from '../../../src-shared/model/objects/index.ts';
import { isPlaceholder } from '../../../src-shared/model/objects/placeholder.ts';
import { byId, objectsOfType, type SceneObject } from '../../../src-shared/model/scene.ts';
import { addObjects } from '../documents/additions.ts';
import { edit, newId, replacing, select } from '../documents/edits.ts';
import { currentLevel } from '../documents/workspace.ts';
import { idsOf } from '../selection/selection.ts';
import { contentOf } from './placing.ts';
import { snapperFor } from './snapping.ts';
import { chooseTool, useEditor, useFeedback } from './tool-state.ts';
import type { Pointer, Tool } from './tool.ts';
import { boundsOfAll, carried, moved } from './transform.ts';

function showGhosts(pointer: Pointer): Fragment {
  const { placing } = useEditor.getState();
  const level = currentLevel();
  if (!placing || !level) return { objects: [], rules: [] };
  const content = contentOf(placing);
  const bounds = boundsOfAll(content.objects, level);
  const toPointer = subtract(pointer.world, centreOf(bounds));
  const { shift, guides } = snapperFor(level, [])(shiftBounds(bounds, toPointer), pointer);
  const ghosts = carried(content, add(toPointer, shift));
  useFeedback.setState({ ghosts: ghosts.objects, guides, cursor: 'copy' });
  return ghosts;
}

/** A structure that was saved as one group is not wrapped in another. A placeholder joins no group. */
function asGroup(objects: SceneObject[], name: string): SceneObject[] {
  const hierarchy = hierarchyOf(objects);
  const heads = outermost(hierarchy, idsOf(objects.filter((object) => !isPlaceholder(object))));
  if (heads.length === 0) return objects;
  const isWrapped = heads.length === 1 && hierarchy.membersOf.has(heads[0]!);
  const id = isWrapped ? heads[0]! : newId('group');
  return (isWrapped ? objects : grouped(objects, heads, id)).map((object) =>
    object.stage_object_id === id ? { ...object, name } : object,
  );
}

/** A level has one slingshot, so placing another moves it. With Shift the tool stays ready for more. */
export function place(pointer: Pointer): void {
  const ghosts = showGhosts(pointer);
  const [first] = ghosts.objects;
  const { placing } = useEditor.getState();
  const level = currentLevel();
  if (!first || !placing || !level) return;
  const [existing] = traitsOf(first).single ? objectsOfType(level.scene, first.type).sort(byId) : [];
  if (existing) {
    const shift = subtract(shapeOf(first, level).position, shapeOf(existing, level).position);
    edit('Move', replacing([moved(existing, shift)]));
    select([existing.stage_object_id]);
  } else if ('objects' in placing) {
    const copy = copyFragment(ghosts, newId);
    addObjects(`Stamp ${placing.name}`, { ...copy, objects: asGroup(copy.objects, placing.name) });
  } else {
    addObjects(`Add ${kindLabel(first, level)}`, copyFragment(ghosts, newId));
  }
  if (!pointer.shift) chooseTool('select');
}

export const placeTool: Tool = {
  hint: 'Click to place it. Hold Shift to place several; Escape puts it back.',
  hover: showGhosts,
  press: () => ({ move: showGhosts, end: place }),
  drop: place,
};
