import type { Material } from '../../model/scene.ts';
import { entryOf, NO_TUNING } from '../../model/tuning.ts';

/** The part that a block plays in a structure. `heavy` is for what should fall hard, `weak` for what should give. */
export type Role = 'frame' | 'deck' | 'trim' | 'heavy' | 'weak';

export type Palette = Record<Role, Material>;

/** The first material makes the frame, the second the decks and the third the trim. */
export function paletteOf(materials: readonly Material[]): Palette {
  const [frame = 'wood', deck = frame, trim = deck] = materials;
  const lightestFirst = [frame, deck, trim].sort(
    (a, b) => entryOf(NO_TUNING, 'materials', a).mass - entryOf(NO_TUNING, 'materials', b).mass,
  );
  return { frame, deck, trim, heavy: lightestFirst.at(-1)!, weak: lightestFirst[0]! };
}
