// The contract between main and the thread that draws with no browser, `src-renderer/painter`.
import type { Vec } from './math/vec.ts';
import type { Artwork } from './model/pack-artwork.ts';
import type { Backdrop, Level } from './model/scene.ts';

export interface LevelPictureRequest {
  level: Level;
  backdrop: Backdrop | undefined;
  /** Pixels. */
  size: Vec;
  /** Frames the structures, and not the whole level. */
  close: boolean;
}

/** Each picture is the bytes of a PNG file. */
export interface Painter {
  /** Call it first. `readImage` gives the file at an image's address. */
  open(artwork: Artwork, readImage: (address: string) => Promise<Uint8Array>): Promise<void>;
  level(request: LevelPictureRequest): Promise<Uint8Array>;
}
