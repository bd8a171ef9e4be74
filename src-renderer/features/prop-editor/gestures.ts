import { edgesOf } from '../../../src-shared/math/polygon.ts';
import { roundPair } from '../../../src-shared/math/scalar.ts';
import { add, distance, mix, subtract, type Vec } from '../../../src-shared/math/vec.ts';
import { DEFAULT_STROKE_WIDTH } from '../../../src-shared/model/artwork.ts';
import type { ArtworkLayer } from '../../../src-shared/model/scene.ts';
import { pathOf } from '../../drawing/layers.ts';
import { clickOrDrag, nearestWithin, type Gesture, type Pointer } from '../../editor/tools/tool.ts';
import type { Draft } from './draft.ts';
import { addCorner, finishDrawing } from './operations.ts';
import { handlesOf, shifted, withCornerAfter, withHandleAt, type Piece } from './pieces.ts';
import { activePiece, change, choose, setCorners, usePropEditor, withActivePiece } from './store.ts';

const { getState, setState } = usePropEditor;

/** Units. */
export const GRID = 5;
const FREE_STEP = 0.1;

/** Pixels within which a handle is taken. */
const REACH = 9;

/** Pixels. A shorter edge has no room for a handle in its middle. */
const SPLITTABLE = 32;

export function snapped([x, y]: Vec, { mod }: Pick<Pointer, 'mod'>): Vec {
  const step = getState().snap === mod ? FREE_STEP : GRID;
  return roundPair([Math.round(x / step) * step, Math.round(y / step) * step]);
}

/** The middles of a polygon's edges, each with the corner that its edge begins at. */
export function splitPoints(piece: Piece, zoom: number): { after: number; point: Vec }[] {
  if (piece.shape.type !== 'polygon') return [];
  return edgesOf(handlesOf(piece)).flatMap(([from, to], after) =>
    distance(from, to) * zoom < SPLITTABLE ? [] : { after, point: mix(from, to, 0.5) },
  );
}

const nearest = (points: Vec[], target: Vec, zoom: number): number =>
  nearestWithin(points, target, REACH / zoom);

let probe: OffscreenCanvasRenderingContext2D | undefined;

function covers(layer: ArtworkLayer, point: Vec, asSolid = layer.fill !== undefined): boolean {
  probe ??= new OffscreenCanvas(1, 1).getContext('2d')!;
  probe.lineWidth = layer.stroke_width ?? DEFAULT_STROKE_WIDTH;
  return (
    (asSolid && probe.isPointInPath(pathOf(layer), ...point)) ||
    (layer.stroke !== undefined && probe.isPointInStroke(pathOf(layer), ...point))
  );
}

/** Previews each draft as the pointer moves, and commits the last as one undo step. */
function dragging(draftAt: (pointer: Pointer) => Draft, done?: () => void): Gesture {
  return {
    move: (pointer) => setState({ dragged: draftAt(pointer), complaint: null }),
    end: (pointer) => change(draftAt(pointer)) && done?.(),
    cancel: () => setState({ dragged: null }),
  };
}

function draggingPiece(piece: Piece, press: Pointer): Gesture {
  return dragging((pointer) =>
    withActivePiece(shifted(piece, snapped(subtract(pointer.world, press.world), pointer))),
  );
}

function draggingHandle(piece: Piece, handle: number): Gesture {
  return dragging(
    (pointer) => withActivePiece(withHandleAt(piece, handle, snapped(pointer.world, pointer))),
    () => choose({ handle }),
  );
}

function pressWhileDrawing(corners: Vec[], press: Pointer, zoom: number): Gesture {
  const closes = corners.length >= 3 && nearest(corners.slice(0, 1), press.world, zoom) === 0;
  if (closes) finishDrawing();
  else setCorners([...corners, snapped(press.world, press)]);
  return { move: () => {} };
}

function pressOnSpot(press: Pointer, zoom: number): Gesture | null {
  const { draft } = getState();
  const positions = draft.spots.map(({ position = [0, 0] }) => position);
  const spot = nearest(positions, press.world, zoom);
  if (spot < 0) return null;
  choose({ spot });
  const draftAt = (pointer: Pointer): Draft => {
    const position = snapped(add(positions[spot]!, subtract(pointer.world, press.world)), pointer);
    return { ...draft, spots: draft.spots.with(spot, { ...draft.spots[spot], position }) };
  };
  return clickOrDrag(
    press,
    () => {},
    () => dragging(draftAt),
  );
}

function pressOnHandle(piece: Piece, press: Pointer, zoom: number): Gesture | null {
  const handle = nearest(handlesOf(piece), press.world, zoom);
  if (handle >= 0) {
    choose({ handle });
    return clickOrDrag(
      press,
      () => {},
      () => draggingHandle(piece, handle),
    );
  }
  const splits = splitPoints(piece, zoom);
  const split =
    splits[
      nearest(
        splits.map(({ point }) => point),
        press.world,
        zoom,
      )
    ];
  if (!split) return null;
  choose({ handle: split.after });
  return clickOrDrag(press, addCorner, () =>
    draggingHandle(withCornerAfter(piece, split.after), split.after + 1),
  );
}

/** A click selects the frontmost layer. A drag moves the selected layer, even where others cover it. */
function pressOnLayers(press: Pointer): Gesture | null {
  const { draft, layer: selected } = getState();
  const front = draft.layers.findLastIndex((layer) => covers(layer, press.world));
  const held = selected !== null && covers(draft.layers[selected]!, press.world, true) ? selected : front;
  choose({ layer: held < 0 ? null : held });
  if (held < 0) return null;
  return clickOrDrag(
    press,
    () => choose({ layer: front < 0 ? held : front }),
    () => draggingPiece(draft.layers[held]!, press),
  );
}

/** The gesture that a press on the drawing starts, or null if there is nothing to grab. */
export function pressAt(press: Pointer, zoom: number): Gesture | null {
  const { tab, drawing, draft } = getState();
  if (drawing) return pressWhileDrawing(drawing, press, zoom);
  if (tab === 'spots') return pressOnSpot(press, zoom);
  const piece = activePiece();
  const onHandle = piece && pressOnHandle(piece, press, zoom);
  if (onHandle) return onHandle;
  if (tab === 'artwork' && !draft.image) return pressOnLayers(press);
  choose({});
  return piece && covers(piece, press.world, true)
    ? clickOrDrag(
        press,
        () => {},
        () => draggingPiece(piece, press),
      )
    : null;
}

export function isOverHandle(point: Vec, zoom: number): boolean {
  const { tab, draft } = getState();
  const piece = activePiece();
  const handles = piece
    ? handlesOf(piece)
    : tab === 'spots'
      ? draft.spots.map(({ position = [0, 0] }) => position)
      : [];
  return nearest(handles, point, zoom) >= 0;
}
