import type { Material, PigSize, SubstanceOverrides, TuningOverrides } from './scene.ts';

/** What a body is made of. The schema of tuning.json gives the units. */
export type Substance = Required<Omit<SubstanceOverrides, 'extra'>>;

export interface Tuning {
  materials: Record<Material, Substance>;
  pigs: Record<PigSize, Substance>;
  launch: { speed: number };
}

/** These materials take no damage, whatever their tuning values. */
export const UNBREAKABLE: Material[] = ['none', 'rubber', 'metal'];

const NO_DAMAGE = { damage_threshold: 0, hit_points: 1, points: 0 };
const PIG = { mass: 4, friction: 0.7, restitution: 0.1, points: 5000 };

/** The damage figures come from `npm run calibrate`. Run it again after changing a mass, gravity or the tick. */
export const DEFAULT_TUNING: Tuning = {
  materials: {
    none: { mass: 1, friction: 0.6, restitution: 0.1, ...NO_DAMAGE },
    wood: { mass: 3, friction: 0.7, restitution: 0.05, damage_threshold: 1.2, hit_points: 4, points: 500 },
    rubber: { mass: 0.5, friction: 0.95, restitution: 0.8, ...NO_DAMAGE },
    cardboard: {
      mass: 0.4,
      friction: 0.6,
      restitution: 0,
      damage_threshold: 0.2,
      hit_points: 0.6,
      points: 100,
    },
    metal: { mass: 8, friction: 0.45, restitution: 0.05, ...NO_DAMAGE },
    stone: { mass: 6, friction: 0.85, restitution: 0, damage_threshold: 3, hit_points: 16, points: 800 },
    ice: { mass: 2.2, friction: 0.25, restitution: 0.05, damage_threshold: 0.7, hit_points: 2, points: 300 },
  },
  pigs: {
    small: { ...PIG, damage_threshold: 0.8, hit_points: 2.4 },
    medium: { ...PIG, damage_threshold: 1, hit_points: 4 },
    large: { ...PIG, damage_threshold: 1.2, hit_points: 7 },
  },
  launch: { speed: 1700 },
};

function overlay<Values extends object>(base: Values, overrides: object | undefined): Values {
  const given = new Map<string, unknown>(Object.entries(overrides ?? {}));
  const entries = Object.entries(base).map(([key, value]: [string, object | number]) => [
    key,
    typeof value === 'object'
      ? overlay(value, given.get(key) as object | undefined)
      : (given.get(key) ?? value),
  ]);
  return Object.fromEntries(entries) as Values;
}

export function resolveTuning(overrides: TuningOverrides): Tuning {
  return overlay(DEFAULT_TUNING, overrides);
}

function differences(base: object, resolved: object, prefix: string): string[] {
  const values = new Map<string, unknown>(Object.entries(resolved));
  return Object.entries(base).flatMap(([key, value]: [string, object | number]) => {
    const actual = values.get(key);
    if (typeof value === 'object') return differences(value, actual as object, `${prefix}${key}.`);
    return actual === value ? [] : [`${prefix}${key}=${String(actual)}`];
  });
}

/** Each value that a project really changes, as `materials.wood.mass=4`. */
export function overriddenValues(overrides: TuningOverrides): string[] {
  return differences(DEFAULT_TUNING, resolveTuning(overrides), '').sort();
}
