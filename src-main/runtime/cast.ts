import { ABILITY_DEFAULTS, type Substance } from '../../src-shared/model/built-in-cast.ts';
import type { TuningOverrides } from '../../src-shared/model/scene.ts';
import { entriesIn, type Bird, type MaterialEntry, type PigEntry } from '../../src-shared/model/tuning.ts';
import type { Cast, CastEntry, Material, Projectile } from './contract.ts';

function entryOf(entry: MaterialEntry | PigEntry | Bird): CastEntry {
  const { id, name, colour, base, hidden, mass, friction, restitution } = entry;
  return { id, name, colour, base, hidden, mass, friction, restitution };
}

function toughnessOf(entry: Substance): Pick<Material, 'hitPoints' | 'damageThreshold' | 'points'> {
  return { hitPoints: entry.hit_points, damageThreshold: entry.damage_threshold, points: entry.points };
}

function projectileOf(bird: Bird): Projectile {
  const { radius, ability } = bird;
  const read = Object.entries(bird).filter(([key]) => key in ABILITY_DEFAULTS[ability]);
  return { ...entryOf(bird), radius, ability, numbers: Object.fromEntries(read) as Projectile['numbers'] };
}

export function castOf(tuning: TuningOverrides): Cast {
  return {
    materials: entriesIn(tuning, 'materials').map((material) => ({
      ...entryOf(material),
      ...toughnessOf(material),
      breaks: material.breaks,
    })),
    targets: entriesIn(tuning, 'pigs').map((pig) => ({
      ...entryOf(pig),
      ...toughnessOf(pig),
      asset: pig.prop,
      width: pig.width,
    })),
    projectiles: entriesIn(tuning, 'birds').map(projectileOf),
  };
}
