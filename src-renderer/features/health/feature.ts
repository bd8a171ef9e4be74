import type { Feature } from '../../editor/features.ts';
import { watchHealth } from './health.ts';

export const healthFeature: Feature = {
  startInWindow: watchHealth,
};
