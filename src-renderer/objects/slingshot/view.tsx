import { Target } from 'lucide-react';
import { createSlingshot } from '../../../src-shared/model/objects/slingshot.ts';
import type { Slingshot } from '../../../src-shared/model/scene.ts';
import type { ObjectView } from '../view.ts';
import { BirdQueue } from './BirdQueue.tsx';

export const SLINGSHOT_VIEW: ObjectView<Slingshot> = {
  icon: Target,
  Inspector: ({ objects, alone }) => alone && <BirdQueue sling={objects[0]!} />,
  libraryEntries: (tuning) => [
    {
      template: createSlingshot('slingshot', [0, 0], tuning),
      words: ['birds', 'catapult', 'launcher', 'projectiles'],
    },
  ],
};
