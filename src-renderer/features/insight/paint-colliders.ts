import { boundsOverlap, grow, type Bounds } from '../../../src-shared/math/bounds.ts';
import { outlinePoints, reachOf, type Outline } from '../../../src-shared/math/outline.ts';
import type { Pose } from '../../../src-shared/math/pose.ts';
import { add, type Vec } from '../../../src-shared/math/vec.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import type { BodySpec } from '../../../src-shared/sim/body-spec.ts';
import { solidPieces } from '../../../src-shared/sim/physics/pieces.ts';
import type { BodyView } from '../../../src-shared/sim/run.ts';
import { atPose, paint, traceEllipse, tracePolygon, type Canvas } from '../../drawing/pen.ts';
import { THEME } from '../../drawing/theme.ts';
import { pixels, visibleBounds } from '../../editor/stage/camera.ts';
import { useFeedback } from '../../editor/tools/tool-state.ts';

const solids = new WeakMap<Outline, { pieces: Outline[]; reach: number }>();

function tracePiece(canvas: Canvas, piece: Outline): void {
  if (piece.type !== 'circle') return tracePolygon(canvas, outlinePoints(piece));
  traceEllipse(canvas, [0, 0], piece.radius);
  // A spoke, to show it turning.
  canvas.lineTo(0, 0);
}

function drawCollider(
  canvas: Canvas,
  { outline, motion, collidesWith }: BodySpec,
  pose: Pose,
  view: Bounds,
): void {
  const solid = solids.get(outline) ?? { pieces: solidPieces(outline), reach: reachOf(outline) };
  solids.set(outline, solid);
  if (!boundsOverlap(grow({ min: pose.position, max: pose.position }, solid.reach), view)) return;
  const colour = motion === 'moving' ? THEME.physics.moving : THEME.physics.held;
  const passesThrough = collidesWith.length === 0;
  atPose(canvas, pose, () => {
    if (passesThrough) canvas.setLineDash([pixels(3), pixels(4)]);
    for (const piece of solid.pieces) {
      tracePiece(canvas, piece);
      paint(canvas, passesThrough ? undefined : `${colour}40`, colour, pixels(1.5));
    }
  });
}

export function drawLiveColliders(canvas: Canvas, bodies: BodyView[]): void {
  const view = visibleBounds();
  for (const body of bodies) if (!body.gone) drawCollider(canvas, body.spec, body, view);
}

const specs = new WeakMap<SceneObject, { assets: Level['assets']; bodies: BodySpec[] }>();

/** Caches colliders per object, so that an edit recomputes only what it changed. */
function drawObjectColliders(canvas: Canvas, level: Level, objects: SceneObject[], shift: Vec): void {
  const { scene, assets } = level;
  const view = visibleBounds();
  for (const object of objects) {
    let known = specs.get(object);
    if (known?.assets !== assets) {
      known = {
        assets,
        bodies: blueprintOf({ ...level, scene: { ...scene, objects: [object], rules: [] } }).bodies,
      };
      specs.set(object, known);
    }
    for (const spec of known.bodies)
      drawCollider(canvas, spec, { position: add(spec.position, shift), rotation: spec.rotation }, view);
  }
}

export function drawAuthoredColliders(canvas: Canvas, level: Level): void {
  const { preview } = useFeedback.getState();
  const unmoved = level.scene.objects.filter((object) => !preview?.lifted.has(object.stage_object_id));
  drawObjectColliders(canvas, level, unmoved, [0, 0]);
  if (preview) drawObjectColliders(canvas, level, preview.objects, preview.shift);
}
