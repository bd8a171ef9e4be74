import type { Feature } from '../../editor/features.ts';
import { paintUseSpots } from './paint-spots.ts';
import { paintMovementTargets } from './paint-targets.ts';

export const propFeature: Feature = {
  overlays: [
    { layer: 'over_level', paint: paintMovementTargets },
    { layer: 'over_selection', paint: paintUseSpots },
  ],
};
