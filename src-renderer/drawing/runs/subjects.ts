import { subjectOf, type Subject } from '../../../src-shared/feel/game-cues.ts';
import { mix } from '../../../src-shared/math/vec.ts';
import { JOINT_WIDTH } from '../../../src-shared/model/objects/joint.ts';
import { STICKMAN_HEIGHT } from '../../../src-shared/model/objects/stickman.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import type { JointView } from '../../../src-shared/sim/joints/view.ts';
import type { BodyView } from '../../../src-shared/sim/run.ts';
import type { StickmanView } from '../../../src-shared/sim/stickman/view.ts';
import { paletteOfJoint } from '../contraptions/spans.ts';
import { colourOf } from '../effects/colours.ts';

/** The effect radius, in units, for something with no body. A stickman's dust is about as wide as his stride. */
const LOOSE_RADIUS = STICKMAN_HEIGHT / 4;

/** Finds what feel needs to know of anything that a run's event can name. */
export function subjectFinder(
  { scene, tuning }: Level,
  { bodies, stickmen, joints }: { bodies: BodyView[]; stickmen: StickmanView[]; joints: JointView[] },
): (id: string) => Subject | undefined {
  let bodyById: Map<string, BodyView> | undefined;
  const loose = { yields: true, radius: LOOSE_RADIUS, colour: null };
  return (id) => {
    const man = stickmen.find((stickman) => stickman.id === id);
    if (man) return { ...loose, kind: 'stickman', position: man.joints.pelvis, velocity: man.velocity };
    const body = (bodyById ??= new Map(bodies.map((each) => [each.spec.id, each]))).get(id);
    if (body)
      return subjectOf(
        body.spec,
        body.position,
        [body.velocity.x, body.velocity.y],
        colourOf(body.spec, tuning),
      );
    const joint = joints.find(({ spec }) => spec.id === id);
    if (joint) {
      const [position, { fill }] = [mix(joint.from, joint.to, 0.5), paletteOfJoint(joint.spec)];
      return { ...loose, kind: 'other', position, velocity: [0, 0], radius: JOINT_WIDTH, colour: fill };
    }
    const object = scene.objects.find(({ stage_object_id }) => stage_object_id === id);
    return object && 'position' in object
      ? { ...loose, kind: 'other', position: object.position, velocity: [0, 0] }
      : undefined;
  };
}
