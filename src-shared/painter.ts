// The contract between main and the thread that draws with no browser, `src-renderer/painter`.
import type { Vec } from './math/vec.ts';
import type { Artwork } from './model/pack-artwork.ts';
import type { Backdrop, Level } from './model/scene.ts';
import type { LevelSprites, PackSprites } from './sprites.ts';

export interface LevelPictureRequest {
  level: Level;
  backdrop: Backdrop | undefined;
  /** Pixels. */
  size: Vec;
  /** Frames the structures, and not the whole level. */
  close: boolean;
}

export interface SpritesRequest {
  level: Level;
  backdrop: Backdrop | undefined;
  /** Units: the world that the backdrop is drawn for, which is the largest that shares it. */
  backdropSize: Vec;
  /** What can break is also drawn damaged. */
  cracks: boolean;
}

export interface SpriteSheets extends Omit<PackSprites, 'levels'> {
  /** By their paths in the export. */
  files: Map<string, Uint8Array | string>;
}

export interface Painter {
  /** Call it first. `readImage` gives the file at an image's address. */
  open(artwork: Artwork, readImage: (address: string) => Promise<Uint8Array>): Promise<void>;
  /** The bytes of a PNG file. */
  level(request: LevelPictureRequest): Promise<Uint8Array>;
  /** Draws whatever a level shows that no earlier one did. */
  addSprites(request: SpritesRequest): Promise<LevelSprites>;
  /** All the sprites so far. Without `atlas`, each has a file of its own. */
  spriteSheets(atlas: boolean): Promise<SpriteSheets>;
}
