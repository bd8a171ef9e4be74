import type { Edit } from '../../../src-shared/analysis/balance/edits.ts';
import { centreOf } from '../../../src-shared/math/bounds.ts';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { counted, nounsOf } from '../../../src-shared/model/nouns.ts';
import { isSlingshot } from '../../../src-shared/model/objects/slingshot.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { drawPlaced } from '../../drawing/objects/index.ts';
import { isolated, type Canvas } from '../../drawing/pen.ts';
import { THEME } from '../../drawing/theme.ts';
import { isRunning } from '../../editor/commands/command.ts';
import { drawCross, drawOutline, drawRouteLine, drawTag } from '../../editor/stage/marks.ts';
import { shownReport, useBalance } from './reports.ts';

const { guide: GHOST } = THEME.stage;

const GHOST_OPACITY = 0.7;

function drawEdit(canvas: Canvas, { id, kind, after }: Edit, level: Level): void {
  const before = hierarchyOf(level.scene.objects).byId.get(id);
  const [from, to] = [before, after].map((object) => object && boundedShapeOf(object, level));
  if (isSlingshot(before) && after && isSlingshot(after)) {
    const change = after.birds.length - before.birds.length;
    const text = `${change > 0 ? '+' : '−'}${counted(Math.abs(change), nounsOf(level).projectile)}`;
    return drawTag(canvas, text, from!.bounds.min, [-8, -30]);
  }
  if (from && (!to || kind === 'place')) drawOutline(canvas, from, GHOST, 2, true);
  if (from && !to) {
    drawCross(canvas, centreOf(from.bounds), '#ffffff', 5);
    drawCross(canvas, centreOf(from.bounds), GHOST, 2.5);
  }
  if (!to) return;
  if (from && kind === 'place') drawRouteLine(canvas, [from.position, to.position], 1);
  isolated(canvas, () => {
    canvas.globalAlpha = GHOST_OPACITY;
    drawPlaced(canvas, after!, to, level);
  });
  drawOutline(canvas, to, '#ffffff', 5);
  drawOutline(canvas, to, GHOST, 2.5);
}

/** The ghost of the suggestion that is pointed at. */
export function paintSuggestion(canvas: Canvas, level: Level): void {
  const balance = isRunning() ? undefined : shownReport()?.balance;
  if (balance?.result !== 'suggested') return;
  const { edits } = balance.suggestions[useBalance.getState().pointedAt] ?? balance.suggestions[0]!;
  for (const edit of edits) drawEdit(canvas, edit, level);
}
