import type { Obstacle, Survivor } from '../../../src-shared/analysis/jobs/aftermath.ts';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import type { Canvas } from '../../drawing/pen.ts';
import { THEME } from '../../drawing/theme.ts';
import { findingOn } from '../../editor/background/task.ts';
import { isRunning } from '../../editor/commands/command.ts';
import { drawOutline, drawTag } from '../../editor/stage/marks.ts';

const OBSTACLE_TAGS: Record<Obstacle, string> = {
  sealed: 'Sealed in',
  encased: 'Shut in',
  out_of_range: 'Out of reach',
  fixed: 'Fixed in place',
  unbreakable: 'Cannot break',
  walled_off: 'Walled off',
};

const FATE_TAGS: Record<NonNullable<Survivor['fate']>, string> = {
  not_delivered: 'Not delivered',
  not_collected: 'Not collected',
  harmed: 'Harmed',
  lost: 'Lost',
};

/** A red outline on each member of a goal that kept the best attempt from winning, with a tag that says why. */
function drawSurvivors(canvas: Canvas, level: Level, survivors: Survivor[]): void {
  const { scene } = level;
  for (const { id, obstacle, fate } of survivors) {
    const shape = boundedShapeOf(hierarchyOf(scene.objects).byId.get(id)!, level);
    drawOutline(canvas, shape, '#ffffff', 7);
    drawOutline(canvas, shape, THEME.stage.trouble, 4);
    const tag = obstacle ? OBSTACLE_TAGS[obstacle] : fate ? FATE_TAGS[fate] : 'Survived';
    drawTag(canvas, tag, [shape.position[0], shape.bounds.max[1]], [-32, 10]);
  }
}

export function paintSurvivors(canvas: Canvas, level: Level): void {
  const finding = isRunning() ? null : findingOn(level);
  if (finding?.kind === 'not_won') drawSurvivors(canvas, level, finding.why.survivors);
}
