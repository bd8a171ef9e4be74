import type { ObjectLook, Stretch } from '../../../src-shared/feel/looks.ts';
import { wobbled, type WobbleSample } from '../../../src-shared/feel/wobble.ts';
import { rotate, toRadians } from '../../../src-shared/math/angle.ts';
import { boundsOf, cornersOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import type { Pose } from '../../../src-shared/math/pose.ts';
import { add, type Vec } from '../../../src-shared/math/vec.ts';
import { atPose, type Canvas } from '../pen.ts';

/** Something to draw, with the shape data that feel effects need. Shapes are in its local frame. */
export interface Drawable {
  id: string;
  pose: Pose;
  /** The corners of its collision shape. A squash is anchored at the lowest of them. */
  solid: () => Vec[];
  /** True if its artwork roughly fills its collision shape, so that the shape can serve as its silhouette. */
  filled: boolean;
  /** A box that holds all of its artwork. */
  extent: () => Bounds;
  draw: (canvas: Canvas) => void;
  /** In the world's frame, behind every drawable. No effect moves it. */
  drawBehind?: (canvas: Canvas) => void;
}

/** The canvas is in the object's frame, which is turned by `rotation`. */
function stretch(
  canvas: Canvas,
  { scale, angle, local, anchor }: Stretch,
  rotation: number,
  solid: Vec[],
): void {
  const turn = local ? angle : angle - rotation;
  const base = anchor === 'base' ? boundsOf(solid.map((point) => rotate(point, -turn))).max[1] : 0;
  canvas.rotate(toRadians(turn));
  canvas.translate(0, base * (1 - scale[1]));
  canvas.scale(...scale);
  canvas.rotate(-toRadians(turn));
}

let scratch: Canvas | undefined;

/**
 * Draws to a scratch canvas first, so that a flash tints only the artwork and a fade does not reveal overlapping parts.
 */
function drawTreated(canvas: Canvas, { draw, extent }: Drawable, { flash, opacity }: ObjectLook): void {
  const matrix = canvas.getTransform();
  const { min, max } = boundsOf(
    cornersOf(extent()).map(([x, y]): Vec => {
      const point = matrix.transformPoint({ x, y });
      return [point.x, point.y];
    }),
  );
  const [left, top] = [Math.max(0, Math.floor(min[0])), Math.max(0, Math.floor(min[1]))];
  const width = Math.min(canvas.canvas.width, Math.ceil(max[0])) - left;
  const height = Math.min(canvas.canvas.height, Math.ceil(max[1])) - top;
  if (width <= 0 || height <= 0) return;

  scratch ??= document.createElement('canvas').getContext('2d')!;
  Object.assign(scratch.canvas, { width, height });
  scratch.setTransform(new DOMMatrix().translate(-left, -top).multiply(matrix));
  draw(scratch);
  if (flash) {
    scratch.resetTransform();
    scratch.globalCompositeOperation = 'source-atop';
    scratch.globalAlpha = flash.alpha;
    scratch.fillStyle = flash.colour;
    scratch.fillRect(0, 0, width, height);
  }
  canvas.resetTransform();
  canvas.globalAlpha *= opacity;
  canvas.drawImage(scratch.canvas, left, top);
}

/** Where something at this pose is shown, once its wobble and its look have moved and turned it. */
export function presentedPose(actual: Pose, wobble: WobbleSample | null, look: ObjectLook | undefined): Pose {
  const pose = wobbled(actual, wobble);
  if (!look) return pose;
  const shifts = [look.shift, look.knockback, rotate(look.localShift, pose.rotation)];
  return { position: shifts.reduce(add, pose.position), rotation: pose.rotation + look.roll };
}

/** Draws at the pose, then the wobble, then the look. With neither, that is exactly the pose. */
export function drawPresented(
  canvas: Canvas,
  drawable: Drawable,
  wobble: WobbleSample | null,
  look: ObjectLook | undefined,
): void {
  const pose = presentedPose(drawable.pose, wobble, look);
  if (!look) return atPose(canvas, pose, () => drawable.draw(canvas));
  atPose(canvas, pose, () => {
    canvas.scale(look.zoom, look.zoom);
    for (const each of look.stretches) stretch(canvas, each, drawable.pose.rotation, drawable.solid());
    if (look.flash || look.opacity < 1) drawTreated(canvas, drawable, look);
    else drawable.draw(canvas);
  });
}
