import { grow } from '../../../src-shared/math/bounds.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { drawWorld } from '../../drawing/effects/draw-world.ts';
import { objectDrawable } from '../../drawing/effects/drawables.ts';
import type { Canvas } from '../../drawing/pen.ts';
import { entriesIn } from '../../editor/documents/scene-index.ts';
import { pixels, visibleBounds } from '../../editor/stage/camera.ts';
import { previewWobbles } from '../../editor/stage/wobble-preview.ts';
import { feelPreview } from './feel-preview.ts';

/** Pixels beyond the view that a shake or a punch may bring into it. */
const MARGIN = 200;

/** The cached tiles cannot be rotated or zoomed, so a preview draws the level directly, as a run does. */
export function paintFeelPreview(canvas: Canvas, level: Level): void {
  const drawables = entriesIn(level, grow(visibleBounds(), pixels(MARGIN)), ({ hidden }) => !hidden).map(
    ({ object, shape }) => objectDrawable(object, shape.outline, shape, level),
  );
  drawWorld(canvas, drawables, feelPreview, previewWobbles);
}
