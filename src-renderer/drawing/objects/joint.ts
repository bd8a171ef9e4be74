import { direction } from '../../../src-shared/math/angle.ts';
import { boundsOf, centreOf, grow, sizeOf } from '../../../src-shared/math/bounds.ts';
import { add, length, times } from '../../../src-shared/math/vec.ts';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import { axisOf, placeJoint, spansTwoPoints } from '../../../src-shared/model/joints.ts';
import { createJoint, JOINT_WIDTH } from '../../../src-shared/model/objects/joint.ts';
import { createPig } from '../../../src-shared/model/objects/pig.ts';
import type { Joint } from '../../../src-shared/model/scene.ts';
import { NO_TUNING } from '../../../src-shared/model/tuning.ts';
import { drawJoint, drawMounting, RAIL } from '../contraptions/draw-joint.ts';
import { jointLookAt, jointStyleOf, STRUT, type JointLook } from '../contraptions/joint-look.ts';
import { isolated, outOfPose, type Canvas } from '../pen.ts';
import { drawPlaceholder } from '../prop.ts';
import { TRIMMINGS, type PaintedLevel, type Painter } from './painter.ts';

/** The joint as it is placed. Null if it lacks an end. */
function placedLook(joint: Joint, level: PaintedLevel): JointLook | null {
  const [style, placed] = [jointStyleOf(joint, level), placeJoint(joint, level.scene.objects)];
  const isRunning = !joint.motor?.starts_off && Boolean(joint.motor?.speed);
  return style && placed && jointLookAt(style, placed.a, placed.b, level.scene.gravity ?? [0, 1], isRunning);
}

/** Draws a sample of the joint's kind, about 60 units across, on a stand-in for its first end. */
function drawAlone(canvas: Canvas, { kind, motor, cuttable }: Joint): void {
  const spans = spansTwoPoints(kind);
  const end = createPig('end', 'large', spans ? [-21, 21] : [0, kind === 'wheel' ? 6 : 0]);
  const sample = createJoint('sample', kind, { a: end.stage_object_id, motor, cuttable, limits: [0, 0] });
  const look = placedLook(spans ? { ...sample, anchor_b: [21, -21] } : sample, {
    scene: { objects: [end] },
    assets: {},
    tuning: NO_TUNING,
  })!;
  isolated(canvas, () => {
    if (!spans && kind !== 'slider') canvas.scale(1.5, 1.5);
    if (kind === 'slider') drawMounting(canvas, look);
    drawJoint(canvas, look);
  });
}

export const JOINT_PAINTER: Painter<Joint> = {
  layer: ({ kind }) => (spansTwoPoints(kind) ? 'ropes' : 'pins'),
  draw(canvas, joint, { outline, level }) {
    const look = placedLook(joint, level);
    if (look) outOfPose(canvas, boundedShapeOf(joint, level), () => drawJoint(canvas, look));
    else drawPlaceholder(canvas, outline);
  },
  drawBehind(canvas, joint, level) {
    const look = (joint.kind === 'slider' || joint.b === undefined) && placedLook(joint, level);
    if (look) drawMounting(canvas, look);
  },
  drawAlone,
  extent(joint, solid) {
    if (joint.kind === 'slider') {
      const ends = (joint.limits ?? [-RAIL.unlimited, RAIL.unlimited]).map((travel) =>
        add(centreOf(solid), times(direction(axisOf(joint)), travel)),
      );
      return grow(boundsOf([centreOf(solid), ...ends]), TRIMMINGS);
    }
    if (joint.kind === 'wheel') return grow(solid, STRUT.most + TRIMMINGS);
    // A rope sags no farther than it would if a weight pulled it into a V.
    const span = Math.max(0, length(sizeOf(solid)) - 2 * JOINT_WIDTH);
    const slack = joint.kind === 'rope' ? Math.max(0, (joint.length ?? 0) ** 2 - span ** 2) : 0;
    return grow(solid, Math.sqrt(slack) / 2 + TRIMMINGS);
  },
};
