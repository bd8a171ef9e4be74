import type { Bounds } from '../../math/bounds.ts';
import type { Vec } from '../../math/vec.ts';
import { shapeOf, viewOfAssets, worldBounds } from '../../model/geometry.ts';
import { isZone } from '../../model/objects/area.ts';
import type { Area } from '../../model/scene.ts';

/** Between the densities of wood and stone, and a drag that calms a floating crate in about two seconds. */
export const DEFAULT_WATER = { density: 5, drag: 3 };

export interface ZoneSpec {
  id: string;
  bounds: Bounds;
  /** Units a second². */
  force: Vec;
  water: { density: number; drag: number } | null;
  startsOff: boolean;
}

/** A zone as it is now. `sign` is -1 while its wind is reversed. */
export interface ZoneView {
  spec: ZoneSpec;
  on: boolean;
  sign: 1 | -1;
}

export function zoneSpecOf(area: Area): ZoneSpec | undefined {
  const { stage_object_id: id, force = [0, 0], water, starts_off: startsOff = false } = area;
  if (!isZone(area)) return undefined;
  return {
    id,
    bounds: worldBounds(shapeOf(area, viewOfAssets({}))),
    force,
    water: water
      ? { density: water.density ?? DEFAULT_WATER.density, drag: water.drag ?? DEFAULT_WATER.drag }
      : null,
    startsOff,
  };
}

/** The zones as a level starts. */
export function zonesAtStart(zones: ZoneSpec[]): ZoneView[] {
  return zones.map((spec) => ({ spec, on: !spec.startsOff, sign: 1 }));
}
