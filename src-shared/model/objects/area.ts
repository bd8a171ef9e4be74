import { timesEach, type Vec } from '../../math/vec.ts';
import type { Area, SceneObject } from '../scene.ts';
import { traits, type ObjectDefinition } from './definition.ts';
import { along, MIN_SIZE, storable, transformPosition } from './placement.ts';

export function isArea(object: SceneObject | undefined): object is Area {
  return object?.type === 'area';
}

export function hasWind({ force }: Area): boolean {
  return force?.some((part) => part !== 0) ?? false;
}

/** An area that blows, or holds water. */
export function isZone(object: SceneObject | undefined): object is Area {
  return isArea(object) && (object.water !== undefined || hasWind(object));
}

export function createArea(id: string, position: Vec): Area {
  return { type: 'area', stage_object_id: id, position, size: [200, 200] };
}

export const AREA: ObjectDefinition<Area> = {
  traits: traits('resizes', 'marker', 'background'),
  create: createArea,
  label: (area) => (area.water ? 'Water' : isZone(area) ? 'Wind' : 'Area'),
  shape: ({ position, size }) => ({ position, rotation: 0, outline: { type: 'box', size } }),
  transform(area, by) {
    const placed = transformPosition(area, by);
    if (area.force && by.mirror !== undefined)
      placed.force = storable(timesEach(area.force, along(by.mirror, -1, 1)));
    if (!by.stretch) return placed;
    const [width, height] = timesEach(area.size, by.stretch.factors);
    return { ...placed, size: storable([Math.max(MIN_SIZE, width), Math.max(MIN_SIZE, height)]) };
  },
  targetKinds: (area) =>
    hasWind(area) ? ['area', 'drive', 'reversible'] : isZone(area) ? ['area', 'drive'] : ['area'],
  exported: {
    layer: 'areas',
    settings: ({ force, water, starts_off }) => ({
      force: force?.join(','),
      water: water && JSON.stringify(water),
      starts_off,
    }),
  },
};
