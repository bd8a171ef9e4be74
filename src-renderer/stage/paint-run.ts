import { direction } from '../../src-shared/math/angle.ts';
import { reachOf } from '../../src-shared/math/outline.ts';
import { times, type Vec } from '../../src-shared/math/vec.ts';
import type { BirdKind, SceneObject } from '../../src-shared/model/scene.ts';
import type { BodyView } from '../../src-shared/sim/run.ts';
import { drawBird, drawEgg } from '../art/bird.ts';
import { drawBurst } from '../art/bursts.ts';
import { drawObject } from '../art/object.ts';
import { atPose, type Canvas } from '../art/pen.ts';
import { drawSlingshot } from '../art/slingshot.ts';
import { drawStickman } from '../art/stickman.ts';
import { likenessOf } from '../play/likeness.ts';
import type { PlaySession } from '../play/session.ts';
import { isInFront, paintOrder, placedFigure } from '../state/figures.ts';
import { usePlay } from '../state/play.ts';
import { wobbled } from '../state/wobble-preview.ts';

/** Units that the pouch comes back at full draw. */
const POUCH_TRAVEL = 90;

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

export function paintRun(canvas: Canvas, session: PlaySession): void {
  const { scene, assets } = session.level;
  const { blueprint } = session.run;
  const bodies = session.bodies();
  const bodyById = new Map(bodies.slice(0, blueprint.bodies.length).map((body) => [body.spec.id, body]));
  const stickmen = new Map(session.stickmen().map((stickman) => [stickman.id, stickman]));
  const draw = (object: SceneObject): void => {
    const id = object.stage_object_id;
    const figure = placedFigure(object, assets);
    const body = bodyById.get(id);
    const stickman = stickmen.get(id);
    if (body?.gone || stickman?.mode === 'gone') return;
    if (stickman) return drawStickman(canvas, likenessOf(stickman, session.run.tick));
    atPose(canvas, wobbled(body ?? figure, session.wobbles.sample(id)), () =>
      id === blueprint.sling?.id
        ? drawLiveSling(canvas, session)
        : drawObject(canvas, object, figure.outline, assets, body?.health),
    );
  };

  const order = paintOrder(scene.objects);
  for (const object of order) if (!isInFront(object)) draw(object);
  for (const body of bodies.slice(blueprint.bodies.length))
    if (!body.gone && body.spec.layer === 'birds') drawProjectile(canvas, body);
  for (const object of order) if (isInFront(object)) draw(object);
  for (const burst of session.bursts) drawBurst(canvas, burst);
}
