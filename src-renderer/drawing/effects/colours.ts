import type { BodySpec } from '../../../src-shared/sim/body-spec.ts';
import { THEME } from '../theme.ts';

/** The colour of the bits that come off a body. */
export function colourOf({
  kind,
  material,
  bird,
}: Pick<BodySpec, 'kind' | 'material' | 'bird'>): string | null {
  if (material) return THEME.materials[material].fill;
  if (bird) return THEME.birds[bird].fill;
  return kind === 'pig' ? THEME.pig.fill : kind === 'terrain' ? THEME.terrain.soil : null;
}
