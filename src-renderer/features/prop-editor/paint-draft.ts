import { centreOf, sizeOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import { add, type Vec } from '../../../src-shared/math/vec.ts';
import { layerPoints } from '../../../src-shared/model/artwork.ts';
import { assetOutline } from '../../../src-shared/model/objects/prop.ts';
import type { PropAsset, UseSpot } from '../../../src-shared/model/scene.ts';
import type { SpotPose } from '../../../src-shared/model/use-spots.ts';
import { drawGridLines } from '../../drawing/grid.ts';
import { pathOf } from '../../drawing/layers.ts';
import { dot, isolated, line, paint, tracePolygon, type Canvas } from '../../drawing/pen.ts';
import { drawProp } from '../../drawing/prop.ts';
import { THEME } from '../../drawing/theme.ts';
import { projectTuning } from '../../editor/documents/project-tuning.ts';
import { collisionFault } from './draft.ts';
import { GRID, splitPoints } from './gestures.ts';
import { handlesOf, pieceBounds, type Piece } from './pieces.ts';
import { activePiece, shownDraft, type PropEditorState } from './store.ts';

const WHITE = '#ffffff';

/** Pixels. Closer grid lines are thinned out. */
const CLOSEST_LINES = 9;

const HEAD_RADIUS = 17;

/** A stickman at its true size, from the spot and facing right: where its head is, and x, y along each limb. */
const SKETCHES: Record<SpotPose, { head: Vec; limbs: number[][] }> = {
  stand: {
    head: [0, -143],
    limbs: [
      [0, -126, 0, -68],
      [-12, 0, 0, -68, 12, 0],
      [-18, -70, 0, -116, 18, -70],
    ],
  },
  sit: {
    head: [0, -79],
    limbs: [
      [0, -62, 0, -4, 34, -4, 36, 38],
      [0, -52, 10, -26, 28, -12],
    ],
  },
  lean: {
    head: [6, -36],
    limbs: [
      [4, -19, 12, 36, 34, 100],
      [12, 36, 30, 64, 18, 100],
      [5, -10, 18, 14, 28, 2],
    ],
  },
};

function paintPaper(canvas: Canvas, seen: Bounds, floor: number, zoom: number): void {
  canvas.fillStyle = THEME.stage.sky_bottom;
  canvas.fillRect(...seen.min, ...sizeOf(seen));
  canvas.fillStyle = `${THEME.stage.hills_near}80`;
  canvas.fillRect(seen.min[0], floor, sizeOf(seen)[0], Math.max(0, seen.max[1] - floor));
  let finest = GRID;
  while (finest * zoom < CLOSEST_LINES) finest *= 2;
  for (const step of [finest, finest * 4]) drawGridLines(canvas, seen, step, 1 / zoom, THEME.stage.grid);
}

/** A line with a white rim, which shows on any artwork. */
function paintEdge(canvas: Canvas, { shape, position }: Piece, colour: string, zoom: number): void {
  const path = pathOf({ shape, position, rounding: 0 });
  canvas.lineJoin = 'round';
  for (const [style, width] of [
    [`${WHITE}b0`, 4],
    [colour, 2],
  ] as const) {
    canvas.strokeStyle = style;
    canvas.lineWidth = width / zoom;
    canvas.stroke(path);
  }
}

function paintHandles(
  canvas: Canvas,
  piece: Piece,
  selected: number | null,
  colour: string,
  zoom: number,
): void {
  for (const { point } of splitPoints(piece, zoom)) dot(canvas, point, 3.5 / zoom, colour, WHITE, 1.5 / zoom);
  const handles = handlesOf(piece);
  const radius = (handles.length > 48 ? 3 : 5) / zoom;
  for (const point of handles) dot(canvas, point, radius, WHITE, colour, 2 / zoom);
  const chosen = handles[selected ?? -1];
  if (chosen) dot(canvas, chosen, 6.5 / zoom, colour, WHITE, 2 / zoom);
}

function paintSpot(
  canvas: Canvas,
  { position = [0, 0], pose = 'sit' }: UseSpot,
  centre: Vec,
  selected: boolean,
  zoom: number,
): void {
  const facing = pose === 'lean' && position[0] < centre[0] ? -1 : 1;
  const at = (x: number, y: number): Vec => add(position, [x * facing, y]);
  const { head, limbs } = SKETCHES[pose];
  isolated(canvas, () => {
    canvas.globalAlpha = selected ? 0.7 : 0.25;
    for (const limb of limbs)
      line(
        canvas,
        limb.flatMap((x, index) => (index % 2 ? [] : [at(x, limb[index + 1]!)])),
        THEME.behaviours.ink,
        5,
      );
    dot(canvas, at(...head), HEAD_RADIUS, THEME.behaviours.face, THEME.behaviours.ink, 4);
  });
  dot(canvas, position, (selected ? 8 : 6) / zoom, THEME.behaviours.spot, WHITE, 2 / zoom);
}

function paintDrawing(canvas: Canvas, corners: Vec[], next: Vec | null, zoom: number): void {
  const { selection } = THEME.stage;
  const points = next ? [...corners, next] : corners;
  tracePolygon(canvas, points);
  paint(canvas, `${selection}30`);
  line(canvas, points, selection, 2 / zoom);
  points.forEach((point, index) =>
    dot(canvas, point, (index === 0 ? 7 : 4.5) / zoom, WHITE, selection, 2 / zoom),
  );
}

/** `asset` is the draft as it would be saved, and `next` is where a click would put a corner. */
export function paintDraft(
  canvas: Canvas,
  seen: Bounds,
  zoom: number,
  state: PropEditorState,
  asset: PropAsset,
  next: Vec | null,
): void {
  const draft = shownDraft(state);
  const bounds = pieceBounds(draft.collision);
  const centre = centreOf(bounds);
  paintPaper(canvas, seen, bounds.max[1], zoom);
  isolated(canvas, () => {
    canvas.translate(...centre);
    canvas.globalAlpha = state.drawing && state.tab === 'collision' ? 0.45 : 1;
    drawProp(canvas, { scale: [1, 1] }, asset, assetOutline(asset), 0, projectTuning());
  });
  if (state.tab !== 'collision') {
    isolated(canvas, () => {
      canvas.setLineDash([4 / zoom, 5 / zoom]);
      tracePolygon(canvas, layerPoints(draft.collision));
      paint(canvas, undefined, `${THEME.stage.ink}80`, 1 / zoom);
    });
  }
  if (state.drawing) return paintDrawing(canvas, state.drawing, next, zoom);
  if (state.tab === 'spots')
    draft.spots.forEach((spot, index) => paintSpot(canvas, spot, centre, index === state.spot, zoom));
  const piece = activePiece(state);
  if (!piece) return;
  const colour = collisionFault(draft) ? THEME.stage.trouble : THEME.stage.selection;
  paintEdge(canvas, piece, colour, zoom);
  paintHandles(canvas, piece, state.handle, colour, zoom);
}
