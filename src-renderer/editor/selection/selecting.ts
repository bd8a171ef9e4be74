import { boundsOverlap } from '../../../src-shared/math/bounds.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { hasFlag, outermost, withMembers } from '../../../src-shared/model/groups.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { select } from '../documents/edits.ts';
import { currentLevel, currentSelection } from '../documents/workspace.ts';
import { frame, frameWorld, visibleBounds } from '../stage/camera.ts';
import { objectsAt, pickerFor } from '../tools/picking.ts';
import { useFeedback } from '../tools/tool-state.ts';
import { boundsOfAll } from '../tools/transform.ts';
import { currentHierarchy, idsOf, selectedWithMembers } from './selection.ts';

export function selectAll(): void {
  const hierarchy = currentHierarchy();
  const free = currentLevel()!.scene.objects.filter(
    (object) => !hasFlag(hierarchy, object, 'hidden') && !hasFlag(hierarchy, object, 'locked'),
  );
  select(outermost(hierarchy, idsOf(free)));
}

/** For a context menu: selects what is at the point, unless that is part of the selection already. */
export function selectAt(world: Vec): void {
  const level = currentLevel();
  if (!level) return;
  const [top] = objectsAt(level, world);
  useFeedback.setState({ menuAt: world });
  if (!top) select([]);
  else if (!withMembers(currentHierarchy(), currentSelection()).has(top.stage_object_id))
    select([pickerFor(level, currentSelection())(top)]);
}

const selectedShapes = (): SceneObject[] => selectedWithMembers().filter((object) => !isGroup(object));

/** Selects objects and, if any is out of view, brings them into it. */
export function reveal(ids: string[]): void {
  select(ids);
  const view = visibleBounds();
  const isInView = (object: SceneObject): boolean =>
    boundsOverlap(boundsOfAll([object], currentLevel()!), view);
  if (!selectedShapes().every(isInView)) fitSelection();
}

export function fitLevel(): void {
  const level = currentLevel();
  if (level) frameWorld(level.scene.size);
}

export function fitSelection(): void {
  const objects = selectedShapes();
  if (objects.length > 0) frame(boundsOfAll(objects, currentLevel()!), 96);
}
