import { addressIn, type Artwork } from '../../src-shared/model/pack-artwork.ts';
import type { ArtworkFile } from '../../src-shared/model/scene.ts';
import { currentArtwork } from './artwork.ts';
import { announceImages } from './images.ts';
import { fetchMedia } from './media.ts';
import { THEME } from './theme.ts';

export type SystemFont = NonNullable<NonNullable<ArtworkFile['font']>['system']>;

/** Each names a font of Windows, of macOS and of Linux or Android. */
export const SYSTEM_FONTS: Record<SystemFont, string> = {
  sans: "system-ui, 'Segoe UI', Roboto, sans-serif",
  serif: "Georgia, 'Iowan Old Style', 'Noto Serif', serif",
  slab: "Rockwell, 'Roboto Slab', 'DejaVu Serif', serif",
  rounded: "ui-rounded, 'Arial Rounded MT Bold', Quicksand, Comfortaa, sans-serif",
  monospace: "ui-monospace, Consolas, Menlo, 'DejaVu Sans Mono', monospace",
  handwritten: "'Segoe Print', 'Bradley Hand', Chilanka, casual, cursive",
};

/** Rejects if the browser cannot read it. The face covers every weight, so that none is thickened artificially. */
export async function decodeFont(file: Blob, family: string): Promise<FontFace> {
  return new FontFace(family, await file.arrayBuffer(), { weight: '100 900' }).load();
}

/** An address is only letters, digits, slashes and a dot, so the name is safe in CSS. */
const familyOf = (address: string): string => address.replace(/\W/g, '_');

const loads = new Map<string, Promise<boolean>>();

/** Adds a project's font to the page, once. False if it does not decode. */
export function loadFont(address: string): Promise<boolean> {
  const add = async (): Promise<boolean> => {
    document.fonts.add(await decodeFont(await fetchMedia(address), familyOf(address)));
    announceImages('artwork');
    return true;
  };
  if (!loads.has(address))
    loads.set(
      address,
      add().catch(() => false),
    );
  return loads.get(address)!;
}

/** The game's font families, for CSS or a canvas. It starts loading the project's file, which shows once it is ready. */
export function gameFont(artwork: Artwork = currentArtwork()): string {
  const system = artwork.choices.font?.system;
  const rest = system ? SYSTEM_FONTS[system] : THEME.type.family;
  const address = addressIn(artwork, 'fonts', { group: 'font', name: 'file' });
  if (address === undefined) return rest;
  void loadFont(address);
  return `${familyOf(address)}, ${rest}`;
}
