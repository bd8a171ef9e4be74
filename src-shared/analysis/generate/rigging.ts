import type { Vec } from '../../math/vec.ts';
import { anchorAt } from '../../model/joints.ts';
import { createJoint } from '../../model/objects/joint.ts';
import type { Group, Joint, Prop, Rule, SceneObject, Trigger } from '../../model/scene.ts';
import type { Piece, Site, Tie } from './site.ts';

interface Placed {
  /** The start of every id on this plot. */
  name: string;
  /** In the order of the site's pieces. */
  props: Prop[];
  toWorld: (point: Vec) => Vec;
}

/** The joints and the rules of a site whose pieces have been placed in the level. */
export function riggingOf(
  { pieces, ties, releases }: Site,
  { name, props, toWorld }: Placed,
): { objects: SceneObject[]; rules: Rule[] } {
  const propOf = (piece: Piece): Prop => props[pieces.indexOf(piece)]!;
  const joints = ties.map(({ kind, a, b, keys }, index) =>
    createJoint(`${name}_${kind}_${index + 1}`, kind, {
      a: propOf(a.piece).stage_object_id,
      b: propOf(b.piece).stage_object_id,
      anchor_a: anchorAt(propOf(a.piece), toWorld(a.point)),
      anchor_b: anchorAt(propOf(b.piece), toWorld(b.point)),
      ...keys,
    }),
  );
  const jointOf = (tie: Tie): Joint => joints[ties.indexOf(tie)]!;

  const groups: Group[] = [];
  const triggerOf = (cause: Piece | Tie[]): Trigger => {
    if (!Array.isArray(cause)) return { on: 'collision', object: propOf(cause).stage_object_id, any: 'bird' };
    // A rule names one object, so the ropes that it watches go in a group.
    const id = `${name}_ropes_${groups.length + 1}`;
    groups.push({ type: 'group', stage_object_id: id, name: 'Ropes' });
    for (const tie of cause) jointOf(tie).parent = id;
    return { on: 'joint_broken', object: id };
  };
  const rules = releases.map(({ name: title, cause, cuts }, index): Rule => ({
    id: `${name}_rule_${index + 1}`,
    name: title,
    when: triggerOf(cause),
    then: cuts.map((tie) => ({ do: 'cut', object: jointOf(tie).stage_object_id })),
    repeat: 'once',
  }));
  return { objects: [...joints, ...groups], rules };
}
