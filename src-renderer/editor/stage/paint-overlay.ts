import { cornersOf } from '../../../src-shared/math/bounds.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { line, paint, tracePolygon, type Canvas } from '../../drawing/pen.ts';
import { THEME } from '../../drawing/theme.ts';
import { usePlay } from '../play-state.ts';
import { useFeedback } from '../tools/tool-state.ts';
import { pixels } from './camera.ts';
import { drawTag } from './marks.ts';
import { paintGhosts, paintPreview } from './paint-preview.ts';
import { paintSelection } from './paint-selection.ts';
import { paintOverlays } from './paint-world.ts';

const { selection: BLUE, guide: GUIDE } = THEME.stage;

const inEdit = (): boolean => usePlay.getState().session === null;

export function paintToolFeedback(canvas: Canvas, { assets }: Level): void {
  if (!inEdit()) return;
  const { ghosts, guides, marquee, readout, pointer } = useFeedback.getState();
  paintGhosts(canvas, ghosts, assets);
  for (const guide of guides) line(canvas, guide, GUIDE, pixels(1));
  if (marquee) {
    tracePolygon(canvas, cornersOf(marquee.bounds));
    paint(canvas, `${BLUE}1f`, BLUE, pixels(1));
  }
  if (readout && pointer) drawTag(canvas, readout, pointer, [16, 16]);
}

export function paintUnderHandles(canvas: Canvas, level: Level): void {
  if (inEdit()) paintPreview(canvas, level);
  paintOverlays(canvas, level, 'over_level');
  if (inEdit()) paintSelection(canvas, level);
}
