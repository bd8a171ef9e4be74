// The part of `contract.ts` that describes a pack's cast.

/** The built-in entries and the pack's own, with any tuning applied. A body's `variety` is the `id` of one. */
export interface Cast {
  readonly materials: readonly Material[];
  readonly targets: readonly Target[];
  readonly projectiles: readonly Projectile[];
}

export interface CastEntry {
  id: string;
  name: string;
  /** As in CSS. Null where the pack gives none. */
  colour: string | null;
  /** The id of the built-in entry that it comes from, for a look to fall back on. */
  base: string;
  /** True if the editor does not offer it. A level may use it all the same. */
  hidden: boolean;
  /** The kg of an area of 100 × 100 units. */
  mass: number;
  friction: number;
  restitution: number;
}

export interface Material extends CastEntry {
  breaks: boolean;
  /** Both in kg·m/s. */
  hitPoints: number;
  damageThreshold: number;
  /** For destroying it. */
  points: number;
}

export interface Target extends Omit<Material, 'breaks'> {
  /** The prop that gives it its shape, for `Level.image`. With none, it is an octagon of this `width`. */
  asset: string | null;
  width: number;
}

export interface Projectile extends CastEntry {
  radius: number;
  ability: 'none' | 'dash' | 'split' | 'explode' | 'drop' | 'return' | 'inflate';
  /** The numbers that the ability reads, under their keys in tuning.json. */
  numbers: { [key: string]: number };
}
