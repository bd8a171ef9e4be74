import { Link2 } from 'lucide-react';
import type { Joint } from '../../../src-shared/model/scene.ts';
import type { ObjectView } from '../view.ts';

export const JOINT_VIEW: ObjectView<Joint> = { icon: Link2 };
