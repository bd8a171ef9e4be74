import { Link2 } from 'lucide-react';
import type { Joint } from '../../../src-shared/model/scene.ts';
import type { ObjectView } from '../view.ts';
import { jointFeature } from './feature.ts';
import { jointHandles } from './handles.ts';
import { JointList } from './JointList.tsx';
import { JointSections, JointWarnings } from './JointSections.tsx';
import { TOOL_KINDS } from './kinds.ts';
import { JOINT_TILES, JOINTS_GROUP } from './tiles.ts';

export const JOINT_VIEW: ObjectView<Joint> = {
  icon: Link2,
  iconOf: ({ kind }) => TOOL_KINDS[kind].icon,
  Notice: JointWarnings,
  Inspector: JointSections,
  Related: JointList,
  handles: (joint, level, alone) => (alone ? jointHandles(joint, level) : []),
  toolTiles: { group: JOINTS_GROUP, tiles: JOINT_TILES },
  feature: jointFeature,
};
