import { original } from 'immer';
import { boundsOverlap } from '../../src-shared/math/bounds.ts';
import type { Vec } from '../../src-shared/math/vec.ts';
import type { SceneObject } from '../../src-shared/model/scene.ts';
import { frame, frameWorld, visibleBounds } from '../state/camera.ts';
import { adding, edit, replacing, select } from '../state/edits.ts';
import { currentLevel, currentSelection, selectedObjects } from '../state/workspace.ts';
import { copiesOf } from '../tools/drags.ts';
import { GRID_STEP } from '../tools/snapping.ts';
import { boundsOfAll, moved } from '../tools/transform.ts';

/** Changes each selected object, as one undo step. Repeats with the same `mergeKey` join it. */
export function changeSelected(
  label: string,
  change: (object: SceneObject) => SceneObject,
  mergeKey: string | null = null,
): void {
  edit(label, replacing(selectedObjects().map(change)), mergeKey);
}

export function nudge(shift: Vec): void {
  changeSelected('Nudge', (object) => moved(object, shift), 'nudge');
}

export function deleteSelected(): void {
  const ids = new Set(currentSelection());
  edit('Delete', (draft) => {
    draft.scene.objects = original(draft.scene).objects.filter((object) => !ids.has(object.stage_object_id));
    draft.selection = [];
  });
}

/** The copies go beside the originals, on the same level and clear of them, so that they stand as they are. */
export function duplicateSelected(): void {
  const copies = copiesOf(selectedObjects());
  if (copies.length === 0) return;
  const { min, max } = boundsOfAll(copies, currentLevel()!.assets);
  const shift: Vec = [Math.ceil((max[0] - min[0]) / GRID_STEP + 2) * GRID_STEP, 0];
  edit('Duplicate', adding(copies.map((copy) => moved(copy, shift))));
}

export function selectAll(): void {
  select(currentLevel()!.scene.objects.map((object) => object.stage_object_id));
}

/** Selects objects and, if any is out of view, brings them into it. */
export function reveal(ids: string[]): void {
  select(ids);
  if (selectedObjects().length === 0) return;
  const view = visibleBounds();
  const { assets } = currentLevel()!;
  if (!selectedObjects().every((object) => boundsOverlap(boundsOfAll([object], assets), view)))
    fitSelection();
}

export function fitLevel(): void {
  frameWorld(currentLevel()!.scene.size);
}

export function fitSelection(): void {
  frame(boundsOfAll(selectedObjects(), currentLevel()!.assets), 96);
}
