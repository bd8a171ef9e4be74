import { isBuiltIn } from '../../model/built-in-cast.ts';
import type { Material, TuningOverrides } from '../../model/scene.ts';
import { entryOf, NO_TUNING } from '../../model/tuning.ts';

/** The part that a block plays in a structure. `heavy` is for what should fall hard, `weak` for what should give. */
export type Role = 'frame' | 'deck' | 'trim' | 'heavy' | 'weak';

export type Palette = Record<Role, Material>;

/** The first material makes the frame, the second the decks and the third the trim. */
export function paletteOf(materials: readonly Material[], tuning: TuningOverrides): Palette {
  // A built-in material keeps its place when it is retuned, so that a seed keeps its layout.
  const massOf = (id: Material): number =>
    entryOf(isBuiltIn('materials', id) ? NO_TUNING : tuning, 'materials', id).mass;
  const [frame = 'wood', deck = frame, trim = deck] = materials;
  const lightestFirst = [frame, deck, trim].sort((a, b) => massOf(a) - massOf(b));
  return { frame, deck, trim, heavy: lightestFirst.at(-1)!, weak: lightestFirst[0]! };
}
