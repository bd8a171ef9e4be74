import { SquareDashed } from 'lucide-react';
import { createArea } from '../../../src-shared/model/objects/area.ts';
import type { Area } from '../../../src-shared/model/scene.ts';
import type { ObjectView } from '../view.ts';

export const AREA_VIEW: ObjectView<Area> = {
  icon: SquareDashed,
  libraryEntries: [{ template: createArea('area', [0, 0]), words: ['trigger', 'zone'] }],
};
