import { direction } from '../../src-shared/math/angle.ts';
import { boundsOverlap, grow } from '../../src-shared/math/bounds.ts';
import { reachOf } from '../../src-shared/math/outline.ts';
import { times, type Vec } from '../../src-shared/math/vec.ts';
import type { BirdKind, Level, SceneObject } from '../../src-shared/model/scene.ts';
import type { BodyView } from '../../src-shared/sim/run.ts';
import { drawBird, drawEgg } from '../art/bird.ts';
import { drawBurst } from '../art/bursts.ts';
import { drawObject } from '../art/object.ts';
import { atPose, dot, type Canvas } from '../art/pen.ts';
import { drawSlingshot } from '../art/slingshot.ts';
import { THEME } from '../art/theme.ts';
import type { PlaySession, Trail } from '../play/session.ts';
import { pixels, visibleBounds } from '../state/camera.ts';
import { isInFront, paintOrder, placedFigure } from '../state/figures.ts';
import { usePlay } from '../state/play.ts';
import { previewWobbles, wobbled } from '../state/wobble-preview.ts';
import { currentLevel } from '../state/workspace.ts';

/** Units that artwork may reach beyond its solid: ears, grass, a wobble. */
const ART_MARGIN = 40;

/** Units that the pouch comes back at full draw. */
const POUCH_TRAVEL = 90;

/** The latest is the strongest. */
function drawTrails(canvas: Canvas, trails: Trail[], strength: number): void {
  trails.forEach((trail, index) => {
    canvas.globalAlpha = strength * (index === trails.length - 1 ? 1 : 0.55);
    for (const point of trail)
      dot(canvas, point, Math.max(4, pixels(2.2)), '#ffffff', `${THEME.stage.ink}b0`, pixels(1));
  });
  canvas.globalAlpha = 1;
}

function paintAuthored(canvas: Canvas, { scene, assets }: Level): void {
  const view = grow(visibleBounds(), ART_MARGIN);
  for (const object of paintOrder(scene.objects)) {
    const figure = placedFigure(object, assets);
    // A slingshot's queue reaches far from it.
    if (object.type !== 'slingshot' && !boundsOverlap(figure.bounds, view)) continue;
    atPose(canvas, wobbled(figure, previewWobbles.sample(object.stage_object_id)), () =>
      drawObject(canvas, object, figure.outline, assets),
    );
  }
}

function drawLiveSling(canvas: Canvas, session: PlaySession): void {
  const { birdsLeft, phase } = session.run;
  const aim = session.replayAim ?? usePlay.getState().aim;
  const pull: Vec = aim ? times(direction(-aim.angle), -aim.power * POUCH_TRAVEL) : [0, 0];
  const ready = phase === 'aiming';
  drawSlingshot(canvas, {
    loaded: ready ? birdsLeft[0] : undefined,
    waiting: birdsLeft.slice(ready ? 1 : 0),
    pull,
  });
}

function drawProjectile(canvas: Canvas, { spec, ...pose }: BodyView): void {
  const radius = reachOf(spec.outline);
  atPose(canvas, pose, () =>
    spec.kind === 'egg' ? drawEgg(canvas, radius) : drawBird(canvas, spec.variety as BirdKind, radius),
  );
}

function paintRun(canvas: Canvas, session: PlaySession): void {
  const { scene, assets } = session.level;
  const { blueprint } = session.run;
  const bodies = session.bodies();
  const bodyById = new Map(bodies.slice(0, blueprint.bodies.length).map((body) => [body.spec.id, body]));
  const draw = (object: SceneObject): void => {
    const id = object.stage_object_id;
    const figure = placedFigure(object, assets);
    const body = bodyById.get(id);
    if (body?.gone) return;
    atPose(canvas, wobbled(body ?? figure, session.wobbles.sample(id)), () =>
      id === blueprint.sling?.id
        ? drawLiveSling(canvas, session)
        : drawObject(canvas, object, figure.outline, assets, body?.health),
    );
  };

  const order = paintOrder(scene.objects);
  for (const object of order) if (!isInFront(object)) draw(object);
  for (const body of bodies.slice(blueprint.bodies.length)) if (!body.gone) drawProjectile(canvas, body);
  for (const object of order) if (isInFront(object)) draw(object);
  for (const burst of session.bursts) drawBurst(canvas, burst);
}

/** Draws each object at its pose with its presentation on top, worked out afresh for every frame. */
export function paintWorld(canvas: Canvas): void {
  const { session, lastRun } = usePlay.getState();
  const level = currentLevel();
  drawTrails(canvas, lastRun?.trails ?? [], session ? 0.35 : 0.8);
  if (session) {
    drawTrails(canvas, session.trails, 1);
    paintRun(canvas, session);
  } else if (level) {
    paintAuthored(canvas, level);
  }
}
