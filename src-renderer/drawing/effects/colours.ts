import type { TuningOverrides } from '../../../src-shared/model/scene.ts';
import { entryOf } from '../../../src-shared/model/tuning.ts';
import type { BodySpec } from '../../../src-shared/sim/body-spec.ts';
import { birdPalette, materialPalette, pigPalette } from '../palettes.ts';
import { soilColour } from '../terrain.ts';

/** The colour of the bits that come off a body. */
export function colourOf(
  { kind, material, pigKind, bird }: Pick<BodySpec, 'kind' | 'material' | 'pigKind' | 'bird'>,
  tuning: TuningOverrides,
): string | null {
  if (material) return materialPalette(entryOf(tuning, 'materials', material)).fill;
  if (pigKind) return pigPalette(entryOf(tuning, 'pigs', pigKind)).fill;
  if (bird) return birdPalette(entryOf(tuning, 'birds', bird)).fill;
  return kind === 'terrain' ? soilColour() : null;
}
