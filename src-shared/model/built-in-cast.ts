import type { AbilityKind, BirdOverrides, MaterialOverrides, PigSize } from './generated/documents.ts';

/** What a body is made of. The schema of tuning.json gives the units. */
export type Substance = Required<
  Pick<MaterialOverrides, 'mass' | 'friction' | 'restitution' | 'hit_points' | 'damage_threshold' | 'points'>
>;

export type MaterialValues = Substance & { breaks: boolean };

/** `prop` is the `asset_id` that gives a target its shape, in place of an octagon of that `width`. */
export type PigValues = Substance & { width: number; prop: string | null };

export type AbilityNumbers = Required<
  Pick<
    BirdOverrides,
    'speed' | 'splits' | 'spread' | 'blast_radius' | 'blast_damage' | 'blast_push' | 'inflated_radius'
  >
>;

/** A number that the ability does not read is 0. */
export type BirdValues = AbilityNumbers &
  Required<Pick<BirdOverrides, 'radius' | 'mass' | 'friction' | 'restitution' | 'ability'>>;

const NO_DAMAGE = { damage_threshold: 0, hit_points: 1, points: 0, breaks: false };

function breakable(damage_threshold: number, hit_points: number, points: number): typeof NO_DAMAGE {
  return { damage_threshold, hit_points, points, breaks: true };
}

/** The damage figures come from `npm run calibrate`. Run it again after changing a mass, gravity or the tick. */
export const BUILT_IN_MATERIALS = {
  wood: { mass: 3, friction: 0.7, restitution: 0.05, ...breakable(1.2, 4, 500) },
  stone: { mass: 6, friction: 0.85, restitution: 0, ...breakable(3, 16, 800) },
  ice: { mass: 2.2, friction: 0.25, restitution: 0.05, ...breakable(0.7, 2, 300) },
  metal: { mass: 8, friction: 0.45, restitution: 0.05, ...NO_DAMAGE },
  rubber: { mass: 0.5, friction: 0.95, restitution: 0.8, ...NO_DAMAGE },
  cardboard: { mass: 0.4, friction: 0.6, restitution: 0, ...breakable(0.2, 0.6, 100) },
  none: { mass: 1, friction: 0.6, restitution: 0.1, ...NO_DAMAGE },
} satisfies Record<string, MaterialValues>;

const PIG = { mass: 4, friction: 0.7, restitution: 0.1, points: 5000, prop: null };

export const BUILT_IN_PIGS: Record<PigSize, PigValues> = {
  small: { ...PIG, damage_threshold: 0.8, hit_points: 2.4, width: 40 },
  medium: { ...PIG, damage_threshold: 1, hit_points: 4, width: 60 },
  large: { ...PIG, damage_threshold: 1.2, hit_points: 7, width: 80 },
};

/** The numbers that each ability reads, at their defaults. */
export const ABILITY_DEFAULTS: Record<AbilityKind, Partial<AbilityNumbers>> = {
  none: {},
  dash: { speed: 2600 },
  split: { splits: 3, spread: 9 },
  explode: { blast_radius: 230, blast_damage: 12, blast_push: 14 },
  drop: { speed: 1400, blast_radius: 190, blast_damage: 9, blast_push: 10 },
  return: { speed: 1100 },
  inflate: { inflated_radius: 66, blast_radius: 150, blast_push: 12 },
};

export const NO_ABILITY_NUMBERS: AbilityNumbers = {
  speed: 0,
  splits: 0,
  spread: 0,
  blast_radius: 0,
  blast_damage: 0,
  blast_push: 0,
  inflated_radius: 0,
};

function bird(radius: number, mass: number, ability: AbilityKind): BirdValues {
  const numbers = { ...NO_ABILITY_NUMBERS, ...ABILITY_DEFAULTS[ability] };
  return { radius, mass, friction: 0.7, restitution: 0.2, ability, ...numbers };
}

/** Red weighs 1.26 kg, and the damage table is calibrated to that. */
export const BUILT_IN_BIRDS = {
  red: bird(20, 10, 'none'),
  chuck: bird(19, 9, 'dash'),
  blue: bird(13, 12, 'split'),
  bomb: bird(24, 9, 'explode'),
  matilda: bird(24, 6, 'drop'),
  terence: bird(34, 13, 'none'),
  hal: bird(20, 10, 'return'),
  bubbles: bird(15, 10, 'inflate'),
} satisfies Record<string, BirdValues>;

export type BuiltInMaterial = keyof typeof BUILT_IN_MATERIALS;
export type BuiltInBird = keyof typeof BUILT_IN_BIRDS;

export const MATERIALS = Object.keys(BUILT_IN_MATERIALS) as BuiltInMaterial[];
export const PIG_SIZES = Object.keys(BUILT_IN_PIGS) as PigSize[];
export const BIRD_KINDS = Object.keys(BUILT_IN_BIRDS) as BuiltInBird[];

/** The three tables of tuning.json. Together they are a project's cast. */
export const CAST_GROUPS = ['materials', 'pigs', 'birds'] as const;

export type CastGroup = (typeof CAST_GROUPS)[number];

export const BUILT_IN_CAST = { materials: BUILT_IN_MATERIALS, pigs: BUILT_IN_PIGS, birds: BUILT_IN_BIRDS };

export function isBuiltIn(group: CastGroup, id: string): boolean {
  return Object.hasOwn(BUILT_IN_CAST[group], id);
}
