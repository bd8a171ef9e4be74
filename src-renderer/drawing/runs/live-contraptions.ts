import { boundsOf, grow } from '../../../src-shared/math/bounds.ts';
import type { Pose } from '../../../src-shared/math/pose.ts';
import { distance, subtract, type Vec } from '../../../src-shared/math/vec.ts';
import { spansTwoPoints } from '../../../src-shared/model/joints.ts';
import { isJoint } from '../../../src-shared/model/objects/joint.ts';
import type { Area, Level } from '../../../src-shared/model/scene.ts';
import { toSeconds, toTicks } from '../../../src-shared/sim/constants.ts';
import type { JointView } from '../../../src-shared/sim/joints/view.ts';
import { bodiesById, type BodyView } from '../../../src-shared/sim/run.ts';
import { clipOutTerrain } from '../contraptions/clip.ts';
import { drawJoint, drawMounting } from '../contraptions/draw-joint.ts';
import { STILL_ZONE, type ZoneLook } from '../contraptions/draw-zone.ts';
import {
  jointLookAt,
  jointStyleOf,
  lineOfJoint,
  STRUT,
  type JointLook,
  type JointStyle,
} from '../contraptions/joint-look.ts';
import { drawLooseEnds, LOOSE_ENDS, looseEndsOf } from '../contraptions/loose-ends.ts';
import { RIPPLE } from '../contraptions/water.ts';
import { presentedPose, type Drawable } from '../effects/draw-object.ts';
import { outOfPose, type Canvas } from '../pen.ts';
import type { PlaySession } from './session.ts';

/** A joint as a frame shows it. */
export interface LiveJoint {
  view: JointView;
  look: JointLook;
  /** Whether `a` and `b` have been destroyed. */
  gone: [boolean, boolean];
}

const knownStyles = new WeakMap<Level, Map<string, JointStyle | null>>();

function stylesOf(level: Level): Map<string, JointStyle | null> {
  const styles =
    knownStyles.get(level) ??
    new Map(
      level.scene.objects.filter(isJoint).map((joint) => [joint.stage_object_id, jointStyleOf(joint, level)]),
    );
  knownStyles.set(level, styles);
  return styles;
}

/** The run's joints, broken ones included. Their ends are where the objects are drawn, wobbles and all. */
export function liveJoints(session: PlaySession, known?: Map<string, BodyView>): LiveJoint[] {
  if (session.joints.length === 0) return [];
  const { blueprint } = session.run;
  const { wobbles, frame } = session.presentation;
  const [bodies, styles] = [known ?? bodiesById(blueprint, session.bodies()), stylesOf(session.level)];
  const poseOf = (id: string): Pose =>
    presentedPose(bodies.get(id)!, wobbles.sample(id), frame.objects.get(id));
  return session.joints.map((view) => {
    const { id, a, b } = view.spec;
    return {
      view,
      look: jointLookAt(
        styles.get(id)!,
        poseOf(a),
        b === null ? null : poseOf(b),
        blueprint.gravity,
        view.driving !== 0,
      ),
      gone: [Boolean(bodies.get(a)!.gone), b !== null && Boolean(bodies.get(b)!.gone)],
    };
  });
}

function drawRemains(canvas: Canvas, { look, gone }: LiveJoint, session: PlaySession): void {
  const broke = session.contraptions.breaks.get(look.spec.id);
  if (!broke || !spansTwoPoints(look.spec.kind)) return;
  const age = Math.max(0, session.seconds - toSeconds(broke.tick));
  if (age >= LOOSE_ENDS.goneAt) return;
  const ends = looseEndsOf(look, broke, broke.point).filter((_, end) => !gone[end]);
  const longest = Math.max(look.spec.length, distance(broke.from, broke.to));
  clipOutTerrain(canvas, grow(boundsOf([look.from, look.to]), longest), session.level);
  drawLooseEnds(canvas, look, ends, age, session.presentation.reducedMotion);
}

export function jointDrawable(joint: LiveJoint, session: PlaySession): Drawable {
  const { view, look, gone } = joint;
  const pose = { position: look.from, rotation: 0 };
  const solid = (): Vec[] => lineOfJoint(look).map((point) => subtract(point, look.from));
  return {
    id: view.spec.id,
    pose,
    solid,
    filled: false,
    extent: () => grow(boundsOf(solid()), STRUT.most),
    draw: (canvas) =>
      outOfPose(canvas, pose, () =>
        view.broken ? drawRemains(canvas, joint, session) : drawJoint(canvas, look),
      ),
    drawBehind: gone[1] ? undefined : (canvas) => drawMounting(canvas, look, view.broken !== null),
  };
}

/** Null while the zone is off. */
export function zoneLookOf({ stage_object_id: id }: Area, session: PlaySession): ZoneLook | null {
  const zone = session.zones.find(({ spec }) => spec.id === id);
  if (!zone?.on) return null;
  if (session.presentation.reducedMotion) return { ...STILL_ZONE, sign: zone.sign };
  const { seconds, run } = session;
  const ripples = session.contraptions
    .between(run.tick - toTicks(RIPPLE.seconds), run.tick)
    .flatMap((event) =>
      event.type === 'splash' && event.zone === id
        ? { x: event.point[0], age: Math.max(0, seconds - toSeconds(event.tick)), strength: event.strength }
        : [],
    );
  return { sign: zone.sign, seconds, ripples };
}
