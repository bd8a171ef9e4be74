import type { BirdKind } from '../../model/scene.ts';
import { comeBack, dash, detonate, inflate, layEgg, split, type Ability } from './abilities.ts';
import type { Projectile } from './projectile.ts';

export interface Bird extends Projectile {
  ability: Ability | null;
  /** Describes what a tap does, for designers and players. */
  summary: string;
}

function bird(kind: BirdKind, radius: number, mass: number, ability: Ability | null, summary: string): Bird {
  return { kind: 'bird', bird: kind, radius, mass, ability, summary };
}

/** Red weighs 1.26 kg, and the damage table is calibrated to that. */
export const BIRDS: Record<BirdKind, Bird> = {
  red: bird('red', 20, 10, null, 'No ability'),
  chuck: bird('chuck', 19, 9, dash, 'Tap to dash'),
  blue: bird('blue', 13, 12, split, 'Tap to split in three'),
  bomb: bird('bomb', 24, 9, detonate, 'Tap to explode'),
  matilda: bird('matilda', 24, 6, layEgg, 'Tap to drop an egg'),
  terence: bird('terence', 34, 13, null, 'Very heavy, no ability'),
  hal: bird('hal', 20, 10, comeBack, 'Tap to come back'),
  bubbles: bird('bubbles', 15, 10, inflate, 'Tap to inflate'),
};
