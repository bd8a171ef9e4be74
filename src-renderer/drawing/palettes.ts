import { BLACK, contrast, mixColours, opaque, WHITE } from '../../src-shared/math/colour.ts';
import type { CastGroup } from '../../src-shared/model/built-in-cast.ts';
import type { Bird, CastEntry, MaterialEntry, PigEntry } from '../../src-shared/model/tuning.ts';
import { inheritedArt } from './artwork.ts';
import { meanColour } from './sprites.ts';
import { THEME, type Palette } from './theme.ts';

/** With no colour, the built-in palette. */
export function paletteFrom(colour: string | null | undefined, builtIn: Palette): Palette {
  if (!colour) return builtIn;
  // A dark colour's grain is lighter than it, or it would not show.
  const detail =
    contrast(colour, BLACK) < 2 ? mixColours(colour, WHITE, 0.14) : mixColours(colour, BLACK, 0.15);
  return { fill: opaque(colour), detail, edge: mixColours(colour, BLACK, 0.5) };
}

/** An entry's colour or, if it shows an image, that image's mean colour. It is for the bits that come off it. */
function colourShown(table: CastGroup, { looksLike, colour }: CastEntry): string | null {
  const art = inheritedArt(table, looksLike);
  return colour ?? (art && art !== 'loading' ? meanColour(art) : null);
}

export function materialPalette(material: MaterialEntry): Palette {
  return paletteFrom(colourShown('materials', material), THEME.materials[material.base]);
}

export function birdPalette(bird: Bird): Palette {
  return paletteFrom(colourShown('birds', bird), THEME.birds[bird.base]);
}

export function pigPalette(pig: PigEntry): Palette {
  return paletteFrom(colourShown('pigs', pig), pig.prop === null ? THEME.pig : THEME.materials.stone);
}
