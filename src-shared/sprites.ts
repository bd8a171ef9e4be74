// The pictures that an export gives to another engine. schemas/baked.schema.json describes each key.
import type { Vec } from './math/vec.ts';

export const SPRITES_FOLDER = 'sprites';

/** In a pack, the file that holds its `PackSprites`. */
export const SPRITES_FILE = `${SPRITES_FOLDER}/sprites.json`;

/** The files that an export writes in that folder. */
export const SPRITE_FILE_NAME = /^(sprites\.json|atlas-\d+\.(json|png)|[a-z]+-[0-9a-f]{12}\.png)$/;

export interface Sprite {
  /** A PNG file, by its path in the export. */
  image: string;
  /** The TexturePacker JSON that has a frame of this sprite's name. Null if the image holds this sprite alone. */
  atlas: string | null;
  /** Pixels. */
  region: [x: number, y: number, width: number, height: number];
  /** Units from the origin of what it shows to its middle. */
  centre: Vec;
  /** Units. */
  size: Vec;
}

/** A sprite in a level. Its pose is in the frame of the body that it follows, or else of the world. */
export interface Picture {
  /** The id of the object that it shows. */
  object: string;
  follows: string | null;
  position: Vec;
  rotation: number;
  sprite: string;
  /** For two thirds and one third of health. Empty for what takes no damage. */
  damaged: string[];
}

export interface LevelSprites {
  /** Levels share it, so it may reach past this one's world. */
  backdrop: Picture;
  /** Back to front. */
  pictures: Picture[];
}

export interface PackSprites {
  sprites: Record<string, Sprite>;
  /** By the id of each projectile that a level fires. `drop` is what its ability lets fall. */
  projectiles: Record<string, { sprite: string; drop: string | null }>;
  /** In playing order. */
  levels: LevelSprites[];
}
