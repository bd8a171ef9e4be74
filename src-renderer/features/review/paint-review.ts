import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import { centreOf } from '../../../src-shared/math/bounds.ts';
import type { Difference } from '../../../src-shared/model/diff.ts';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { drawPlaced } from '../../drawing/objects/index.ts';
import { isolated, line, type Canvas } from '../../drawing/pen.ts';
import { THEME } from '../../drawing/theme.ts';
import { isRunning } from '../../editor/commands/command.ts';
import { pixels } from '../../editor/stage/camera.ts';
import { drawCross, drawOutline, inPixels } from '../../editor/stage/marks.ts';
import { currentComparison, useReview, type Comparison } from './review.ts';

const COLOURS = { added: THEME.stage.added, removed: THEME.stage.trouble, changed: THEME.stage.moved };

const GHOST_OPACITY = 0.4;

/** More marks than this would slow every frame. */
const MOST_MARKED = 500;

function drawPlus(canvas: Canvas, at: [number, number]): void {
  inPixels(canvas, at, () => {
    for (const [colour, width] of [
      ['#ffffff', 5],
      [COLOURS.added, 2.5],
    ] as const) {
      line(
        canvas,
        [
          [-6, 0],
          [6, 0],
        ],
        colour,
        width,
      );
      line(
        canvas,
        [
          [0, -6],
          [0, 6],
        ],
        colour,
        width,
      );
    }
  });
}

function drawDifference(
  canvas: Canvas,
  { kind, id }: Extract<Difference, { id: string }>,
  { before, after }: Comparison,
): void {
  const [was, is] = [before, after].map((level: Level) => {
    const object = hierarchyOf(level.scene.objects).byId.get(id);
    return object && !isGroup(object) ? { object, shape: boundedShapeOf(object, level) } : undefined;
  });
  const width = useReview.getState().pointedAt === id ? 4.5 : 2;
  if (was && !sameData(was.shape, is?.shape)) {
    isolated(canvas, () => {
      canvas.globalAlpha = GHOST_OPACITY;
      drawPlaced(canvas, was.object, was.shape, before);
    });
    drawOutline(canvas, was.shape, COLOURS[kind], width, true);
    if (is) line(canvas, [was.shape.position, is.shape.position], COLOURS[kind], pixels(1.5));
  }
  if (is) drawOutline(canvas, is.shape, COLOURS[kind], width);
  if (is && !was) drawPlus(canvas, centreOf(is.shape.bounds));
  if (!was || is) return;
  drawCross(canvas, centreOf(was.shape.bounds), '#ffffff', 5);
  drawCross(canvas, centreOf(was.shape.bounds), COLOURS.removed, 2.5);
}

/** A ghost of each object as it was, and a mark on what was added, removed or changed. */
export function paintReview(canvas: Canvas): void {
  const comparison = isRunning() ? undefined : currentComparison();
  for (const difference of comparison?.differences.slice(0, MOST_MARKED) ?? [])
    if (difference.kind !== 'setting') drawDifference(canvas, difference, comparison!);
}
