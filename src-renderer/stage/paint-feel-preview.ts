import { grow } from '../../src-shared/math/bounds.ts';
import type { Level } from '../../src-shared/model/scene.ts';
import type { Canvas } from '../art/pen.ts';
import { drawWorld } from '../feel/draw-world.ts';
import { objectDrawable } from '../feel/drawables.ts';
import { pixels, visibleBounds } from '../state/camera.ts';
import { feelPreview } from '../state/feel-preview.ts';
import { entriesIn } from '../state/scene-index.ts';
import { previewWobbles } from '../state/wobble-preview.ts';

/** Pixels beyond the view that a shake or a punch may bring into it. */
const MARGIN = 200;

/** The still picture's tiles cannot be turned or zoomed, so a preview draws the level as a run does. */
export function paintFeelPreview(canvas: Canvas, level: Level): void {
  const drawables = entriesIn(level, grow(visibleBounds(), pixels(MARGIN)), ({ hidden }) => !hidden).map(
    ({ object, figure }) => objectDrawable(object, figure.outline, figure, level.assets),
  );
  drawWorld(canvas, drawables, feelPreview, previewWobbles);
}
