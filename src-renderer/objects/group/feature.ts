import type { Feature } from '../../editor/features.ts';
import { paintFields } from './paint-fields.ts';

export const groupFeature: Feature = {
  overlays: [{ layer: 'over_level', paint: paintFields }],
};
