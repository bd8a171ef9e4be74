import { Folder } from 'lucide-react';
import type { Group } from '../../../src-shared/model/scene.ts';
import type { ObjectView } from '../view.ts';
import { groupFeature } from './feature.ts';
import { GravitySection } from './GravitySection.tsx';

export const GROUP_VIEW: ObjectView<Group> = {
  icon: Folder,
  Inspector: ({ objects, level }) => <GravitySection groups={objects} level={level} />,
  feature: groupFeature,
};
