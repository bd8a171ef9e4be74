import { direction } from '../../../src-shared/math/angle.ts';
import type { Pose } from '../../../src-shared/math/pose.ts';
import { add, subtract, times, type Vec } from '../../../src-shared/math/vec.ts';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { isZone } from '../../../src-shared/model/objects/area.ts';
import { isJoint } from '../../../src-shared/model/objects/joint.ts';
import type { BirdKind, Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { bodiesById, type BodyView } from '../../../src-shared/sim/run.ts';
import type { Aim } from '../../../src-shared/sim/slingshot/ballistics.ts';
import { drawZone } from '../contraptions/draw-zone.ts';
import type { Drawable } from '../effects/draw-object.ts';
import { drawWorld } from '../effects/draw-world.ts';
import { objectDrawable, projectileDrawable, stickmanDrawable } from '../effects/drawables.ts';
import { isInFront, paintOrder } from '../objects/index.ts';
import type { Canvas } from '../pen.ts';
import { drawSlingshot } from '../slingshot.ts';
import { jointDrawable, liveJoints, zoneLookOf } from './live-contraptions.ts';
import { goalsDrawable, liveGoals } from './live-goals.ts';
import type { PlaySession } from './session.ts';
import { appearanceOf } from './stickman-appearance.ts';

/** Units that the pouch comes back at full draw. */
export const POUCH_TRAVEL = 90;

function drawLiveSling(canvas: Canvas, session: PlaySession, drawn: Aim | null): void {
  const { birdsLeft, phase, blueprint } = session.run;
  const aim = session.replayAim ?? drawn;
  const pull: Vec = aim ? times(direction(-aim.angle), -aim.power * POUCH_TRAVEL) : [0, 0];
  const ready = phase === 'aiming';
  drawSlingshot(canvas, {
    loaded: ready ? birdsLeft[0] : undefined,
    waiting: birdsLeft.slice(ready ? 1 : 0),
    room: blueprint.sling!.position[0],
    pull,
  });
}

/** Terrain may be drawn wider than its body, in which case the two have different centres. */
function poseOf(shape: Pose, body: BodyView | undefined): Pose {
  if (body?.spec.kind !== 'terrain') return body ?? shape;
  return { ...body, position: add(shape.position, subtract(body.position, body.spec.position)) };
}

/** In EDIT every pin is on top, to be picked. In a run the foreground hides it, unless that is what it pins. */
function coversBirds(object: SceneObject, { scene }: Level): boolean {
  if (!isJoint(object)) return isInFront(object);
  const { byId } = hierarchyOf(scene.objects);
  return [object.a, object.b].some((id) => id !== undefined && byId.has(id) && isInFront(byId.get(id)!));
}

/** `aim` is the player's current draw. `order` is the objects to show, back to front. */
export function drawRun(
  canvas: Canvas,
  session: PlaySession,
  aim: Aim | null,
  order = paintOrder(session.level.scene.objects),
): void {
  const { level } = session;
  const { blueprint, tick } = session.run;
  const bodies = session.bodies();
  const bodyById = bodiesById(blueprint, bodies);
  const stickmen = new Map(session.stickmen().map((stickman) => [stickman.id, stickman]));
  const joints = new Map(liveJoints(session, bodyById).map((joint) => [joint.view.spec.id, joint]));
  const goals = liveGoals(session, bodyById, stickmen);
  const goalAreas = new Set(
    level.scene.goals?.filter((_, index) => goals[index]!.area).map(({ area }) => area),
  );
  const drawableOf = (object: SceneObject): Drawable | [] => {
    const id = object.stage_object_id;
    // In the editor's runs, a goal's own look takes the place of its area's marker.
    if (goalAreas.has(id) && !isZone(object)) return [];
    if (isJoint(object)) return joints.has(id) ? jointDrawable(joints.get(id)!, session) : [];
    const shape = boundedShapeOf(object, level);
    const body = bodyById.get(id);
    const stickman = stickmen.get(id);
    if (body?.gone || stickman?.mode === 'gone') return [];
    if (stickman) return stickmanDrawable(appearanceOf(stickman, tick));
    const drawable = objectDrawable(object, shape.outline, poseOf(shape, body), level, body?.health);
    if (isZone(object)) {
      const look = zoneLookOf(object, session);
      return look ? { ...drawable, draw: (pen) => drawZone(pen, object, level, look) } : [];
    }
    return id === blueprint.sling?.id
      ? { ...drawable, draw: (pen) => drawLiveSling(pen, session, aim) }
      : drawable;
  };

  const launched = bodies.slice(blueprint.bodies.length).filter(({ spec }) => spec.layer === 'birds');
  // What is dropped comes after the projectile that dropped it.
  const shotAt = (index: number): BirdKind =>
    launched.findLast(({ spec }, other) => other <= index && spec.bird)!.spec.bird!;
  const drawables = [
    ...order.filter((object) => !coversBirds(object, level)).flatMap(drawableOf),
    ...launched.flatMap((body, index) =>
      body.gone ? [] : projectileDrawable(body, shotAt(index), level.tuning),
    ),
    ...order.filter((object) => coversBirds(object, level)).flatMap(drawableOf),
    ...(goals.length > 0 ? [goalsDrawable(goals)] : []),
  ];
  drawWorld(canvas, drawables, session.presentation);
}
