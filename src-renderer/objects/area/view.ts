import { SquareDashed } from 'lucide-react';
import { createArea } from '../../../src-shared/model/objects/area.ts';
import type { Area } from '../../../src-shared/model/scene.ts';
import type { ObjectView } from '../view.ts';
import { paintWindArrows, windHandles } from './wind-handle.ts';
import { FIRST_WIND } from './zones.ts';
import { ZoneSections } from './ZoneSections.tsx';

export const AREA_VIEW: ObjectView<Area> = {
  icon: SquareDashed,
  Inspector: ZoneSections,
  handles: windHandles,
  libraryEntries: () => [
    { template: createArea('area', [0, 0]), words: ['trigger', 'zone'] },
    {
      template: { ...createArea('wind', [0, 0]), size: [400, 240], force: FIRST_WIND },
      words: ['zone', 'area', 'blow', 'force', 'updraught'],
    },
    {
      template: { ...createArea('water', [0, 0]), size: [400, 200], water: {} },
      words: ['zone', 'area', 'float', 'buoyancy', 'pool', 'lake'],
    },
  ],
  feature: { overlays: [{ layer: 'over_selection', paint: paintWindArrows }] },
};
