import { timesEach, type Vec } from '../../math/vec.ts';
import type { Area, SceneObject } from '../scene.ts';
import { traits, type ObjectDefinition } from './definition.ts';
import { MIN_SIZE, storable, transformPosition } from './placement.ts';

export function isArea(object: SceneObject | undefined): object is Area {
  return object?.type === 'area';
}

export function createArea(id: string, position: Vec): Area {
  return { type: 'area', stage_object_id: id, position, size: [200, 200] };
}

export const AREA: ObjectDefinition<Area> = {
  traits: traits('resizes', 'marker', 'background'),
  create: createArea,
  label: () => 'Area',
  shape: ({ position, size }) => ({ position, rotation: 0, outline: { type: 'box', size } }),
  transform(area, by) {
    const placed = transformPosition(area, by);
    if (!by.stretch) return placed;
    const [width, height] = timesEach(area.size, by.stretch.factors);
    return { ...placed, size: storable([Math.max(MIN_SIZE, width), Math.max(MIN_SIZE, height)]) };
  },
  targetKinds: () => ['area'],
  exported: { layer: 'areas', settings: () => ({}) },
};
