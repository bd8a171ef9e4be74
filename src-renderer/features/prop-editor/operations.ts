import { centreOf, sizeOf } from '../../../src-shared/math/bounds.ts';
import { withoutRepeats } from '../../../src-shared/math/polygon.ts';
import { clamp, roundPair } from '../../../src-shared/math/scalar.ts';
import { add, type Vec } from '../../../src-shared/math/vec.ts';
import { LIMITS } from '../../../src-shared/model/limits.ts';
import type { ArtworkLayer, UseSpot } from '../../../src-shared/model/scene.ts';
import { entryOf } from '../../../src-shared/model/tuning.ts';
import type { SpotPose } from '../../../src-shared/model/use-spots.ts';
import { materialPalette } from '../../drawing/palettes.ts';
import { projectTuning } from '../../editor/documents/project-tuning.ts';
import {
  handlesOf,
  pieceBounds,
  shifted,
  withCornerAfter,
  withCorners,
  withHandleAt,
  type Piece,
} from './pieces.ts';
import {
  activePiece,
  change,
  changeParts,
  choose,
  complain,
  fitView,
  startDrawing,
  stopDrawing,
  usePropEditor,
  withActivePiece,
  type Tab,
} from './store.ts';

const { getState } = usePropEditor;

const SPOT_NAMES: Record<SpotPose, string> = { sit: 'Seat', stand: 'Top', lean: 'Side' };

/** Units above the ground at which a stickman's back meets what it leans on. */
const BACK_HEIGHT = 100;

/** Units by which a copy of a layer is set off, so that it can be seen. */
const COPY_OFFSET: Vec = [5, 5];

/** In front of the selected layer, in its colours; or in front of all, in the material's. */
export function addLayer(piece: Piece | ArtworkLayer): void {
  const { draft, layer } = getState();
  const { fill, edge } = materialPalette(entryOf(projectTuning(), 'materials', draft.details.material));
  const like = draft.layers[layer ?? -1] ?? { fill, stroke: edge };
  const index = layer === null ? draft.layers.length : layer + 1;
  changeParts({
    layers: draft.layers.toSpliced(index, 0, { fill: like.fill, stroke: like.stroke, ...piece }),
  });
  choose({ layer: index });
}

export function addSimpleLayer(type: 'box' | 'circle'): void {
  const bounds = pieceBounds(getState().draft.collision);
  const radius = Math.max(2, Math.round(Math.min(...sizeOf(bounds)) / 4));
  addLayer({
    shape: type === 'box' ? { type, size: [radius * 2, radius * 2] } : { type, radius },
    position: roundPair(centreOf(bounds)),
  });
}

export function duplicateLayer(): void {
  const { draft, layer } = getState();
  if (layer !== null) addLayer(shifted(draft.layers[layer]!, COPY_OFFSET));
}

export function changeLayer(changes: Partial<ArtworkLayer>, mergeKey: string | null = null): void {
  const { draft, layer } = getState();
  if (layer !== null)
    changeParts({ layers: draft.layers.with(layer, { ...draft.layers[layer]!, ...changes }) }, mergeKey);
}

export function moveLayer(from: number, wanted: number): void {
  const { layers } = getState().draft;
  const to = clamp(wanted, 0, layers.length - 1);
  changeParts({ layers: layers.toSpliced(from, 1).toSpliced(to, 0, layers[from]!) });
  choose({ layer: to });
}

/** The index to select after a removal: the previous one, the first, or null if none is left. */
const afterRemoving = (index: number, count: number): number | null =>
  count > 1 ? Math.max(0, index - 1) : null;

export function deleteLayer(): void {
  const { draft, layer } = getState();
  if (layer === null || draft.image) return;
  choose({ layer: afterRemoving(layer, draft.layers.length) });
  changeParts({ layers: draft.layers.toSpliced(layer, 1) });
}

/** Rules and actions find a spot by its name, so each new one gets a name of its own. */
export function addSpot(pose: SpotPose): void {
  const { collision, spots } = getState().draft;
  const bounds = pieceBounds(collision);
  const [x, y] = centreOf(bounds);
  const position: Vec =
    pose === 'lean'
      ? [bounds.min[0], Math.min(y, Math.max(bounds.min[1], bounds.max[1] - BACK_HEIGHT))]
      : [x, bounds.min[1]];
  let name = SPOT_NAMES[pose];
  for (let count = 2; spots.some((spot) => spot.name === name); count++)
    name = `${SPOT_NAMES[pose]} ${count}`;
  changeParts({ spots: [...spots, { name, position: roundPair(position), pose }] });
  choose({ spot: spots.length });
  fitView();
}

export function changeSpot(changes: Partial<UseSpot>, mergeKey: string | null = null): void {
  const { draft, spot } = getState();
  if (spot === null) return;
  if (
    changes.name !== undefined &&
    draft.spots.some(({ name }, index) => index !== spot && name === changes.name)
  )
    return complain(`There is already a use spot named “${changes.name}”.`);
  changeParts({ spots: draft.spots.with(spot, { ...draft.spots[spot], ...changes }) }, mergeKey);
}

export function deleteSpot(): void {
  const { draft, spot } = getState();
  if (spot === null) return;
  choose({ spot: afterRemoving(spot, draft.spots.length) });
  changeParts({ spots: draft.spots.toSpliced(spot, 1) });
}

export function addCorner(): void {
  const piece = activePiece();
  if (piece?.shape.type !== 'polygon') return;
  if (piece.shape.points.length >= LIMITS.polygonPoints)
    return complain(`A polygon has at most ${LIMITS.polygonPoints} corners.`);
  const after = getState().handle ?? 0;
  if (change(withActivePiece(withCornerAfter(piece, after)))) choose({ handle: after + 1 });
}

export function deleteCorner(): void {
  const [piece, { handle }] = [activePiece(), getState()];
  if (piece?.shape.type !== 'polygon' || handle === null) return;
  const corners = handlesOf(piece);
  if (corners.length <= 3) return complain('A polygon needs at least three corners.');
  if (change(withActivePiece(withCorners(piece, corners.toSpliced(handle, 1)))))
    choose({ handle: afterRemoving(handle, corners.length) });
}

/** Deletes the most specific selected thing: a corner, or else a layer or a spot. */
export function deleteSelected(): void {
  const { tab, handle } = getState();
  if (tab === 'spots') deleteSpot();
  else if (handle !== null && activePiece()?.shape.type === 'polygon') deleteCorner();
  else if (tab === 'artwork') deleteLayer();
}

export function nudge(shift: Vec): void {
  const { draft, tab, spot, handle } = getState();
  if (tab === 'spots') return changeSpot(shifted(draft.spots[spot ?? -1] ?? {}, shift), 'nudge');
  const piece = activePiece();
  if (!piece) return;
  const nudged =
    handle === null
      ? shifted(piece, shift)
      : withHandleAt(piece, handle, add(handlesOf(piece)[handle]!, shift));
  change(withActivePiece(nudged), 'nudge');
}

/** Selects the next or the previous handle, or spot. */
export function cycle(step: 1 | -1): void {
  const { draft, tab, spot, handle } = getState();
  const piece = activePiece();
  const next = (index: number | null, count: number): number | null =>
    count === 0 ? null : ((index ?? Math.min(0, -step)) + step + count) % count;
  if (tab === 'spots') choose({ spot: next(spot, draft.spots.length) });
  else if (piece) choose({ handle: next(handle, handlesOf(piece).length) });
}

/** Turns the drawn corners into the collision, or a new layer. An invalid outline stays, so that it can be fixed. */
export function finishDrawing(): void {
  const { drawing, tab } = getState();
  const points = withoutRepeats(drawing ?? []);
  if (points.length < 3) return complain('An outline needs at least three corners. Escape cancels it.');
  const piece: Piece = { shape: { type: 'polygon', points } };
  if (tab === 'artwork') addLayer(piece);
  else if (!changeParts({ collision: piece })) return;
  stopDrawing();
}

/**
 * Call before anything that would discard an outline being drawn. Shows an error and returns false if it is invalid.
 */
export function finishOutline(): boolean {
  const { drawing } = getState();
  if (drawing?.length) finishDrawing();
  else if (drawing) stopDrawing();
  return getState().drawing === null;
}

export function toggleDrawing(): void {
  if (getState().drawing) finishOutline();
  else startDrawing();
}

/** The use spots need more room than the rest, for their stickmen. */
export function showTab(tab: Tab): void {
  if (!finishOutline()) return;
  const refits = tab === 'spots' || getState().tab === 'spots';
  const { spot, draft } = getState();
  choose({ tab, spot: spot ?? (draft.spots.length > 0 ? 0 : null) });
  if (refits) fitView();
}
