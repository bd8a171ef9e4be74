import { PersonStanding } from 'lucide-react';
import { createStickman } from '../../../src-shared/model/objects/stickman.ts';
import type { Stickman } from '../../../src-shared/model/scene.ts';
import type { ObjectView } from '../view.ts';
import { stickmanFeature } from './feature.ts';
import { StickmanSections } from './StickmanSections.tsx';
import { routePins } from './pins.ts';

export const STICKMAN_VIEW: ObjectView<Stickman> = {
  icon: PersonStanding,
  Inspector: ({ objects, ...rest }) => <StickmanSections stickmen={objects} {...rest} />,
  handles: routePins,
  libraryEntries: () => [{ template: createStickman('stickman', [0, 0]), words: ['person', 'actor'] }],
  feature: stickmanFeature,
};
