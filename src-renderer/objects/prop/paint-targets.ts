import { centreOf } from '../../../src-shared/math/bounds.ts';
import { movedBy } from '../../../src-shared/model/forces.ts';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { isProp, responseModeOf } from '../../../src-shared/model/objects/prop.ts';
import type { Level, Prop } from '../../../src-shared/model/scene.ts';
import type { Canvas } from '../../drawing/pen.ts';
import { THEME } from '../../drawing/theme.ts';
import { isRunning } from '../../editor/commands/command.ts';
import { selectedObjects } from '../../editor/documents/workspace.ts';
import { boundsShown, drawLink, MOST_MARKS } from '../../editor/stage/arrows.ts';
import { drawOutline } from '../../editor/stage/marks.ts';
import { asShown } from '../../editor/tools/drag-preview.ts';

const TARGET = THEME.physics.reach;

/** More links than this at once would hide the level. */
const MOST_LINKS = 12;

/** Draws an arrow from a prop to what its response moves. */
function drawTarget(canvas: Canvas, level: Level, prop: Prop): void {
  const moved = movedBy(prop, hierarchyOf(level.scene.objects)).filter((object) => object !== prop);
  if (moved.length === 0) return;
  for (const object of moved.slice(0, MOST_MARKS))
    drawOutline(canvas, boundedShapeOf(asShown(object), level), TARGET, 2, true);
  drawLink(canvas, centreOf(boundsShown([prop], level)), centreOf(boundsShown(moved, level)), TARGET);
}

/** What the selected props move when they are hit. */
export function paintMovementTargets(canvas: Canvas, level: Level): void {
  const selected = selectedObjects();
  if (isRunning() || selected.length > MOST_LINKS) return;
  for (const object of selected)
    if (isProp(object) && responseModeOf(object)) drawTarget(canvas, level, object);
}
