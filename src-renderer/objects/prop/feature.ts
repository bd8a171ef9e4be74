import type { Feature } from '../../editor/features.ts';
import { paintUseSpots } from './paint-spots.ts';
import { paintMovementTargets } from './paint-targets.ts';
import { spotMarkers } from './use-spots.ts';

export const propFeature: Feature = {
  markers: (object) => (object.type === 'prop' ? spotMarkers(object) : []),
  overlays: [
    { layer: 'over_level', paint: paintMovementTargets },
    { layer: 'over_selection', paint: paintUseSpots },
  ],
};
