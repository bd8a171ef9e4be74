import { add } from '../../../src-shared/math/vec.ts';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import { isProp } from '../../../src-shared/model/objects/prop.ts';
import type { Level, Prop } from '../../../src-shared/model/scene.ts';
import { spotsOf } from '../../../src-shared/model/use-spots.ts';
import { BUILD } from '../../../src-shared/sim/stickman/measures.ts';
import { postureAt, standingPlaceFor } from '../../../src-shared/sim/stickman/perch.ts';
import { standingPosture } from '../../../src-shared/sim/stickman/rig.ts';
import { facingAt } from '../../../src-shared/sim/stickman/spec.ts';
import type { Canvas } from '../../drawing/pen.ts';
import { drawFaintStickman } from '../../drawing/stickman.ts';
import { isRunning } from '../../editor/commands/command.ts';
import { selectedObjects } from '../../editor/documents/workspace.ts';
import { drawTag } from '../../editor/stage/marks.ts';
import { asShown } from '../../editor/tools/drag-preview.ts';
import { spotPoint } from './use-spots.ts';

/** Draws each use spot with a faint stickman in its pose, on the same floor as the prop. */
function drawSpots(canvas: Canvas, level: Level, authored: Prop): void {
  const prop = asShown(authored);
  const floor = boundedShapeOf(prop, level).bounds.max[1];
  for (const spot of spotsOf(prop)) {
    const point = spotPoint(prop, spot);
    const use = { pose: spot.pose, facing: facingAt(prop, spot) };
    const standing = standingPosture(
      [standingPlaceFor(point, use), spot.pose === 'stand' ? point[1] : floor],
      use.facing,
    );
    const posture = postureAt(point, use, standing);
    drawFaintStickman(canvas, spot.name, posture, use.facing);
    drawTag(canvas, spot.name, add(posture.pelvis, [0, BUILD.hipHeight - BUILD.height]), [8, -24]);
  }
}

export function paintUseSpots(canvas: Canvas, level: Level): void {
  const [only, other] = selectedObjects();
  if (!isRunning() && isProp(only) && !other) drawSpots(canvas, level, only);
}
