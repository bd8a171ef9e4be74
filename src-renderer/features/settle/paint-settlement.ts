import { REST } from '../../../src-shared/analysis/rest.ts';
import { troubledBy, type Move, type Settlement } from '../../../src-shared/analysis/settle.ts';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { dot, line, type Canvas } from '../../drawing/pen.ts';
import { THEME } from '../../drawing/theme.ts';
import { findingOn } from '../../editor/background/task.ts';
import { isRunning } from '../../editor/commands/command.ts';
import { pixels } from '../../editor/stage/camera.ts';
import { drawOutline } from '../../editor/stage/marks.ts';

function isNoticeable({ distance, from, to }: Move): boolean {
  return distance > REST.units || Math.abs(to.rotation - from.rotation) > REST.degrees;
}

/** Where each object was, a line to where it is, and a red outline on those that would not rest, or sink. */
function drawSettlement(canvas: Canvas, level: Level, settlement: Settlement): void {
  const { scene } = level;
  const moves = new Map(settlement.moved.filter(isNoticeable).map((move) => [move.id, move]));
  const troubled = new Set(troubledBy(settlement));
  for (const object of scene.objects) {
    const shape = boundedShapeOf(object, level);
    const move = moves.get(object.stage_object_id);
    if (move) {
      drawOutline(canvas, { ...shape, ...move.from }, THEME.stage.moved, 1.5, true);
      drawOutline(canvas, shape, THEME.stage.moved, 2);
      line(canvas, [move.from.position, move.to.position], THEME.stage.moved, pixels(1.5));
      dot(canvas, move.to.position, pixels(2.5), THEME.stage.moved);
    }
    if (troubled.has(object.stage_object_id)) drawOutline(canvas, shape, THEME.stage.trouble, 3);
  }
}

export function paintSettlement(canvas: Canvas, level: Level): void {
  const finding = isRunning() ? null : findingOn(level);
  if (finding?.kind === 'settled') drawSettlement(canvas, level, finding.settlement);
}
