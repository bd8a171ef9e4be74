import type { Bird, MaterialEntry, PigEntry } from '../../src-shared/model/tuning.ts';
import { THEME, type Palette } from './theme.ts';

/** `colour` is `#rrggbb`, and any alpha after that is dropped. */
function darkened(colour: string, factor: number): string {
  const channels = [1, 3, 5].map((at) => Math.round(parseInt(colour.slice(at, at + 2), 16) * factor));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

function paletteFrom(colour: string | null, builtIn: Palette): Palette {
  if (colour === null) return builtIn;
  return { fill: darkened(colour, 1), detail: darkened(colour, 0.85), edge: darkened(colour, 0.5) };
}

export function materialPalette({ colour, base }: MaterialEntry): Palette {
  return paletteFrom(colour, THEME.materials[base]);
}

export function birdPalette({ colour, base }: Bird): Palette {
  return paletteFrom(colour, THEME.birds[base]);
}

export function pigPalette({ colour }: PigEntry): Palette {
  return paletteFrom(colour, THEME.pig);
}
