import { edgesOf, polygonFault, withoutRepeats } from '../../../src-shared/math/polygon.ts';
import { add, mix, type Vec } from '../../../src-shared/math/vec.ts';
import { LIMITS } from '../../../src-shared/model/limits.ts';
import { storable } from '../../../src-shared/model/objects/placement.ts';
import { isTerrain } from '../../../src-shared/model/objects/terrain.ts';
import type { Terrain } from '../../../src-shared/model/scene.ts';
import { edit, replacing } from '../../editor/documents/edits.ts';
import { selectedObjects, useWorkspace } from '../../editor/documents/workspace.ts';
import { movableObjects } from '../../editor/selection/selection.ts';
import { chooseTool, useEditor, useFeedback } from '../../editor/tools/tool-state.ts';
import type { Dispose } from '../../ui/dispose.ts';
import { notify } from '../../ui/notices.ts';

/** The terrain whose corners can be edited: the whole selection, and neither hidden nor locked. */
export function reshapableTerrain(): Terrain | undefined {
  const [only, another] = selectedObjects();
  return isTerrain(only) && !another && movableObjects().length > 0 ? only : undefined;
}

export const isReshaping = (): boolean => useEditor.getState().tool === 'corners';

export function hasChosenCorner(): boolean {
  return isReshaping() && useFeedback.getState().corner !== null;
}

/** Gives the terrain these corners and chooses one of them, or says why not and changes nothing. */
export function reshape(label: string, corners: Vec[], chosen: number, mergeKey: string | null = null): void {
  // A corner placed on its neighbour merges with it.
  const points = withoutRepeats(corners.map(storable));
  const fault =
    points.length > LIMITS.polygonPoints
      ? `has more than ${LIMITS.polygonPoints} corners`
      : polygonFault(points);
  if (fault) return notify(`The terrain is unchanged, because that outline ${fault}.`, 'error');
  edit(label, replacing([{ ...reshapableTerrain()!, points }]), mergeKey);
  useFeedback.setState({ corner: chosen % points.length });
}

function chosen(): { points: Vec[]; at: number } {
  return { points: reshapableTerrain()!.points, at: useFeedback.getState().corner ?? 0 };
}

export function nudgeCorner(shift: Vec): void {
  const { points, at } = chosen();
  reshape('Move corner', points.with(at, add(points[at]!, shift)), at, `corner ${at}`);
}

export function deleteCorner(): void {
  const { points, at } = chosen();
  reshape('Delete corner', points.toSpliced(at, 1), at);
}

/** Halfway from the chosen corner to the next. */
export function addCorner(): void {
  const { points, at } = chosen();
  reshape('Add corner', points.toSpliced(at + 1, 0, mix(...edgesOf(points)[at]!, 0.5)), at + 1);
}

export function stepCorner(step: 1 | -1): void {
  const { points, at } = chosen();
  useFeedback.setState({ corner: hasChosenCorner() ? (at + step + points.length) % points.length : 0 });
}

export function keepChosenCornerTrue(): Dispose {
  // Undo or the object list can remove the terrain, or its selected corner, while the tool is active.
  return useWorkspace.subscribe(() => {
    if (!isReshaping()) return;
    const terrain = reshapableTerrain();
    if (!terrain) chooseTool('select');
    else if (chosen().at >= terrain.points.length)
      useFeedback.setState({ corner: terrain.points.length - 1 });
  });
}
