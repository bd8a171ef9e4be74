import schema from '../../../schemas/tuning.schema.json' with { type: 'json' };
import type { AbilityNumbers, Substance } from '../../../src-shared/model/built-in-cast.ts';
import type { ValuePath } from '../../../src-shared/model/tuning-changes.ts';

export type Quantity = keyof Substance | keyof AbilityNumbers | 'width' | 'radius';

/** `step` is for one press of an arrow key. */
export const QUANTITIES: Record<Quantity, { label: string; unit: string; step: number }> = {
  mass: { label: 'Mass', unit: 'kg/m²', step: 0.1 },
  friction: { label: 'Friction', unit: '', step: 0.01 },
  restitution: { label: 'Bounce', unit: '0 to 1', step: 0.01 },
  hit_points: { label: 'Hit points', unit: 'kg·m/s', step: 0.1 },
  damage_threshold: { label: 'Threshold', unit: 'kg·m/s', step: 0.1 },
  points: { label: 'Score', unit: 'points', step: 100 },
  width: { label: 'Width', unit: 'units', step: 1 },
  radius: { label: 'Radius', unit: 'units', step: 1 },
  speed: { label: 'Speed', unit: 'units/s', step: 10 },
  splits: { label: 'Splits into', unit: 'parts', step: 1 },
  spread: { label: 'Spread', unit: 'degrees', step: 1 },
  blast_radius: { label: 'Blast radius', unit: 'units', step: 5 },
  blast_damage: { label: 'Blast damage', unit: 'kg·m/s', step: 0.5 },
  blast_push: { label: 'Blast push', unit: 'kg·m/s', step: 0.5 },
  inflated_radius: { label: 'Full radius', unit: 'units', step: 1 },
};

interface Rule {
  $ref?: string;
  type?: string;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  properties?: Record<string, Rule>;
}

const DEFINITIONS = schema.definitions as Record<string, Rule>;

const TABLES: Record<ValuePath[0], Rule> = {
  materials: schema.definitions.MaterialOverrides,
  pigs: schema.definitions.PigOverrides,
  birds: schema.definitions.BirdOverrides,
  launch: schema.properties.launch,
};

/** The least step that a field shows. */
const THOUSANDTH = 0.001;

/** The schema's limits, so that a field allows just what the file may hold. */
export function limitsOf(path: ValuePath): { min: number; max: number | undefined; isWhole: boolean } {
  const own = TABLES[path[0]].properties![path.at(-1)!]!;
  const {
    type,
    minimum,
    exclusiveMinimum = 0,
    maximum,
  } = own.$ref ? DEFINITIONS[own.$ref.split('/').at(-1)!]! : own;
  return { min: minimum ?? exclusiveMinimum + THOUSANDTH, max: maximum, isWhole: type === 'integer' };
}

/** Three figures, such as "1.26 kg". */
export function formatKilograms(mass: number): string {
  return `${Number(mass.toPrecision(3)).toLocaleString('en-US', { maximumFractionDigits: 6 })} kg`;
}
