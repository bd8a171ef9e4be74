import { menuColours } from '../../src-shared/model/menu-colours.ts';
import type { Artwork } from '../../src-shared/model/pack-artwork.ts';
import { gameFont } from './game-font.ts';

const propertyOf = (key: string): string => `--${key.replace(/[A-Z]/g, '-$&').toLowerCase()}`;

/** The custom properties that give the game's menus a project's colours and font. */
export function menuStyle(artwork: Artwork): Record<string, string> {
  const values = { ...menuColours(artwork.choices.colours), font: gameFont(artwork) };
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [propertyOf(key), value]));
}
