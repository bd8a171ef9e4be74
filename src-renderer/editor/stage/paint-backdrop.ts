import type { Bounds } from '../../../src-shared/math/bounds.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { backdropImage, currentLook } from '../../drawing/artwork.ts';
import { drawBackdrop } from '../../drawing/backdrop.ts';
import { drawGridLines } from '../../drawing/grid.ts';
import type { Canvas } from '../../drawing/pen.ts';
import { THEME } from '../../drawing/theme.ts';
import { currentLevel } from '../documents/workspace.ts';
import { memoLast } from '../memo.ts';
import { usePlay } from '../play-state.ts';
import { useTheme } from '../theme.ts';
import { GRID_STEP } from '../tools/snapping.ts';
import { useEditor } from '../tools/tool-state.ts';
import { pixels } from './camera.ts';
import { TileCache, type Subject } from './tiles.ts';

/** Pixels. Closer lines than this are left out. */
const MIN_LINE_GAP = 12;

function drawGrid(canvas: Canvas, view: Bounds, size: Vec): void {
  const inWorld: Bounds = {
    min: [Math.max(0, view.min[0]), view.min[1]],
    max: [Math.min(size[0], view.max[0]), Math.min(size[1], view.max[1])],
  };
  if (inWorld.min[0] > inWorld.max[0] || inWorld.min[1] > inWorld.max[1]) return;
  const step = GRID_STEP * 2 ** Math.max(0, Math.ceil(Math.log2(pixels(MIN_LINE_GAP) / GRID_STEP)));
  const mayBeDark = currentLook() === 'dusk' || backdropImage() !== null;
  for (const colour of [THEME.stage.grid, ...(mayBeDark ? [THEME.stage.grid_on_dark] : [])]) {
    drawGridLines(canvas, inWorld, step, pixels(1), colour);
    drawGridLines(canvas, inWorld, step * 5, pixels(1), colour);
  }
}

function shadeOutside(canvas: Canvas, { min, max }: Bounds, [width, height]: Vec, colour: string): void {
  const top = Math.min(min[1], height);
  canvas.beginPath();
  canvas.rect(
    Math.min(min[0], 0),
    top,
    Math.max(max[0], width) - Math.min(min[0], 0),
    Math.max(max[1], height) - top,
  );
  canvas.rect(0, top, width, height - top);
  canvas.fillStyle = colour;
  canvas.fill('evenodd');
}

const tiles = new TileCache();

const backdropOf = memoLast(
  (
    width: number,
    height: number,
    grid: boolean,
    outside: string,
    ..._drawnWith: unknown[]
  ): Subject<Bounds> => {
    tiles.clear();
    return {
      itemsIn: (area) => [area],
      draw(canvas, area) {
        drawBackdrop(canvas, area, [width, height]);
        if (grid) drawGrid(canvas, area, [width, height]);
        shadeOutside(canvas, area, [width, height], outside);
      },
    };
  },
);

/** Memoised: returns the same object until the backdrop's appearance changes. */
export function currentBackdrop(): Subject<Bounds> | undefined {
  const size = currentLevel()?.scene.size;
  const grid = useEditor.getState().grid && usePlay.getState().mode === 'edit';
  return (
    size && backdropOf(...size, grid, useTheme.getState().colours.outside, currentLook(), backdropImage())
  );
}

export function paintBackdrop(canvas: Canvas): void {
  const backdrop = currentBackdrop();
  // Finish in one frame: the backdrop is cheap, and a missing tile would leave a hole with nothing behind it.
  for (let whole = false; backdrop && !whole;) whole = tiles.paint(canvas, backdrop);
}
