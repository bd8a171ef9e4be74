import type { Vec } from '../../../src-shared/math/vec.ts';
import { anchorAt } from '../../../src-shared/model/joints.ts';
import { layBridge, layChain } from '../../../src-shared/model/links.ts';
import { createJoint } from '../../../src-shared/model/objects/joint.ts';
import { BUILT_IN_PROPS, createProp } from '../../../src-shared/model/objects/prop.ts';
import type { Joint, JointKind, Material, Prop, SceneObject } from '../../../src-shared/model/scene.ts';
import type { ToolTile } from '../view.ts';
import { JOINT_TOOL_NAMES, TOOL_KINDS, type JointToolName } from './kinds.ts';

export const JOINTS_GROUP = 'Joints';

/** Both shapes are 40 units across before their scale. */
function piece(shape: 'box' | 'ball', material: Material, position: Vec, scale: Vec, rotation = 0): Prop {
  const asset = `${BUILT_IN_PROPS}${shape}.prop`;
  return { ...createProp(material, asset, { material, use_spots: [] }, position), scale, rotation };
}

function joined(
  kind: JointKind,
  [a, b]: [Prop, Prop?],
  from: Vec,
  to = from,
  keys: Partial<Joint> = {},
): SceneObject[] {
  const ends = { a: a.stage_object_id, b: b?.stage_object_id };
  const anchors = { anchor_a: anchorAt(a, from), anchor_b: anchorAt(b ?? null, to) };
  return [...(b ? [b] : []), a, createJoint('joint', kind, { ...ends, ...anchors, ...keys })];
}

function pictureOf(name: JointToolName): SceneObject[] {
  let count = 0;
  const newId = (): string => String(count++);
  const weight = piece('ball', 'stone', [0, 0], [0.7, 0.7]);
  switch (name) {
    case 'hinge':
      return joined(name, [piece('box', 'wood', [0, 0], [1.7, 0.45], -25)], [0, 0]);
    case 'wheel':
      return joined(
        name,
        [piece('ball', 'rubber', [0, 0], [1, 1]), piece('box', 'wood', [0, -26], [1.7, 0.5])],
        [0, 0],
      );
    case 'slider':
      return joined(name, [piece('box', 'wood', [0, 0], [0.8, 0.8])], [0, 0], [0, 0], { limits: [-26, 26] });
    case 'weld':
      return joined(
        name,
        [piece('box', 'wood', [0, 0], [1.5, 0.5]), piece('box', 'stone', [-20, -20], [0.5, 1.5])],
        [-20, 0],
      );
    case 'chain':
      return layChain({ object: null, point: [0, 0] }, { object: null, point: [70, 70] }, newId, {
        linkLength: 34,
      });
    case 'bridge':
      return layBridge({ object: null, point: [0, 0] }, { object: null, point: [120, 0] }, newId, {
        linkLength: 40,
        sag: 0.15,
      });
    case 'rope':
    case 'rod':
    case 'spring':
      return joined(name, [weight], [-9, -9], [-48, -48]);
  }
}

export const JOINT_TILES: ToolTile[] = JOINT_TOOL_NAMES.map((name) => ({
  tool: name,
  label: TOOL_KINDS[name].label,
  words: TOOL_KINDS[name].help.split(/\W+/).filter((word) => word.length > 2),
  picture: pictureOf(name),
}));
