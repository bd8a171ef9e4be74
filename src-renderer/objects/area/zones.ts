import { direction, heading } from '../../../src-shared/math/angle.ts';
import { length, times, type Vec } from '../../../src-shared/math/vec.ts';
import { titleOf } from '../../../src-shared/model/naming.ts';
import { hasWind } from '../../../src-shared/model/objects/area.ts';
import { storable } from '../../../src-shared/model/objects/placement.ts';
import type { Area } from '../../../src-shared/model/scene.ts';
import type { Tuning } from '../../../src-shared/model/tuning.ts';
import { changeAll } from '../../editor/selection/change-all.ts';

export type ZoneKind = 'plain' | 'wind' | 'water' | 'both';

/** Units a second²: half the usual gravity, to the right. */
export const FIRST_WIND: Vec = [600, 0];

/** Units a second². A wind of no strength would have no direction, and would not be a zone. */
export const WIND_STRENGTH = { least: 1, most: 100_000 };

export function zoneKindOf(area: Area): ZoneKind {
  if (area.water) return hasWind(area) ? 'both' : 'water';
  return hasWind(area) ? 'wind' : 'plain';
}

/** An area that keeps its wind or its water keeps that one's settings. */
export function setZoneKind(kind: ZoneKind): void {
  changeAll('area', 'Zone', (area) => ({
    force: kind === 'wind' || kind === 'both' ? (hasWind(area) ? area.force : FIRST_WIND) : undefined,
    water: kind === 'water' || kind === 'both' ? (area.water ?? {}) : undefined,
    starts_off: kind === 'plain' ? undefined : area.starts_off,
  }));
}

export interface Wind {
  /** Clockwise from the right. */
  degrees: number;
  strength: number;
}

/** Rounded, so that what was typed reads back the same from the three decimals of the file's vector. */
export function windOf({ force = [0, 0] }: Area): Wind {
  return { degrees: Number(heading(force).toFixed(1)) + 0, strength: Number(length(force).toFixed(2)) };
}

export function withWind(area: Area, changes: Partial<Wind>): Area {
  const { degrees, strength } = { ...windOf(area), ...changes };
  return { ...area, force: storable(times(direction(degrees), strength)) };
}

export function changeWinds(label: string, changes: Partial<Wind>, mergeKey: string | null = null): void {
  changeAll('area', label, (area) => (hasWind(area) ? withWind(area, changes) : {}), mergeKey);
}

/** Says which of the project's materials and pigs float in water of this density, and which sink. */
export function floatingText(density: number, { materials, pigs }: Tuning): string {
  const targets = Object.values(pigs).filter(({ hidden }) => !hidden);
  const pigsAgree =
    new Set(targets.map(({ mass }) => Math.sign(mass - density))).size === 1 &&
    targets.every(({ name }) => name.endsWith(' pig'));
  const things = [
    ...Object.values(materials).filter(({ id, hidden }) => id !== 'none' && !hidden),
    ...(pigsAgree ? [{ ...targets[0]!, name: 'pigs' }] : targets),
  ];
  return ['float', 'hover', 'sink']
    .flatMap((verb, index) => {
      const names = things
        .filter(({ mass }) => Math.sign(mass - density) === index - 1)
        .map(({ name }) => name.toLowerCase());
      return names.length > 0 ? `${titleOf(verb)}: ${names.join(', ')}.` : [];
    })
    .join(' ');
}
