import type { CastGroup } from '../../../src-shared/model/built-in-cast.ts';

export const GROUP_TITLES: Record<CastGroup, string> = {
  materials: 'Materials',
  pigs: 'Targets',
  birds: 'Projectiles',
};
