import type { Substance } from './built-in-cast.ts';
import { isJsonObject } from './json.ts';
import type { TuningOverrides } from './scene.ts';
import { DEFAULT_TUNING } from './tuning.ts';

/** One value of tuning.json, such as `materials.wood.mass`. Null means that it is not overridden. */
export interface TuningChange {
  path: string;
  /** What the designer saw before changing it, so that a change made meanwhile by someone else is noticed. */
  from: number | null;
  to: number | null;
}

/** Null where there is no number. */
export function tuningValue(values: object, path: string): number | null {
  const value = path
    .split('.')
    .reduce<unknown>((branch, key) => (isJsonObject(branch) ? branch[key] : undefined), values);
  return typeof value === 'number' ? value : null;
}

/** Null for a path that is not one of the tuning's values. */
export function builtInValue(path: string): number | null {
  return tuningValue(DEFAULT_TUNING, path);
}

function pathsIn(branch: unknown): string[] {
  return Object.entries(isJsonObject(branch) ? branch : {}).flatMap(([key, value]) =>
    typeof value === 'number' ? [key] : pathsIn(value).map((path) => `${key}.${path}`),
  );
}

/** The path of every value that a project may override. */
export const TUNING_PATHS = pathsIn(DEFAULT_TUNING);

/** A branch that is left empty is dropped. */
function withValue(branch: unknown, [key, ...deeper]: string[], value: number | null): unknown {
  if (key === undefined) return value ?? undefined;
  const { [key]: old, ...others } = isJsonObject(branch) ? branch : {};
  const replacement = withValue(old, deeper, value);
  if (replacement !== undefined) return { ...others, [key]: replacement };
  return Object.keys(others).length > 0 ? others : undefined;
}

/** Touches only the values named. One that is set to the built-in value stops being an override. */
export function applyTuningChanges(overrides: TuningOverrides, changes: TuningChange[]): TuningOverrides {
  return changes.reduce<TuningOverrides>(
    (current, { path, to }) =>
      withValue(current, path.split('.'), to === builtInValue(path) ? null : to) ?? {},
    overrides,
  );
}

export interface TuningRule {
  description: string;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
}

/** The schema's limits for each value, for checking it as it is typed. A test keeps this in step with the schema. */
export const TUNING_RULES: Record<keyof Substance | 'speed', TuningRule> = {
  mass: { description: 'kg for an area of 100 × 100 units.', minimum: 0.01, maximum: 1000 },
  friction: { description: 'Coulomb coefficient.', minimum: 0, maximum: 10 },
  restitution: { description: 'Bounce.', minimum: 0, maximum: 1 },
  hit_points: { description: 'kg·m/s of damage that destroys it.', exclusiveMinimum: 0 },
  damage_threshold: { description: 'kg·m/s that a hit must exceed to do damage.', minimum: 0 },
  points: { description: 'Score for destroying it.', minimum: 0, maximum: 1_000_000_000 },
  speed: { description: 'Units a second at full draw.', exclusiveMinimum: 0, maximum: 3000 },
};
