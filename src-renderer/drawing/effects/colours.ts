import type { BirdKind, Material } from '../../../src-shared/model/scene.ts';
import type { BodySpec } from '../../../src-shared/sim/blueprint.ts';
import { THEME } from '../theme.ts';

/** The colour of the bits that come off a body. */
export function colourOf({ kind, variety }: Pick<BodySpec, 'kind' | 'variety'>): string | null {
  if (kind === 'prop') return THEME.materials[variety as Material].fill;
  if (kind === 'bird') return THEME.birds[variety as BirdKind].fill;
  return kind === 'pig' ? THEME.pig.fill : kind === 'terrain' ? THEME.terrain.soil : null;
}
