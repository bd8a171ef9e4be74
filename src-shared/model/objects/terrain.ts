import { boundsOf, centreOf } from '../../math/bounds.ts';
import { edgesOf, polygonFault } from '../../math/polygon.ts';
import { add, subtract, type Vec } from '../../math/vec.ts';
import { COLLISION_LAYERS, type SceneObject, type Terrain } from '../scene.ts';
import { traits, type ObjectDefinition } from './definition.ts';
import { polygonErrors } from './errors.ts';
import { storable } from './placement.ts';

export function isTerrain(object: SceneObject | undefined): object is Terrain {
  return object?.type === 'terrain';
}

export function createTerrain(id: string, points: Vec[]): Terrain {
  return { type: 'terrain', stage_object_id: id, points, friction: 0.9 };
}

const SLOPE: Vec[] = [
  [0, 40],
  [40, 0],
  [110, 0],
  [110, 80],
  [0, 80],
];

export const TERRAIN: ObjectDefinition<Terrain> = {
  traits: traits('rotates', 'resizes', 'snaps', 'background'),
  create: (id, at) =>
    createTerrain(
      id,
      SLOPE.map((point) => add(point, at)),
    ),
  label: () => 'Terrain',
  shape(terrain) {
    const position = centreOf(boundsOf(terrain.points));
    const points = terrain.points.map((point) => subtract(point, position));
    return { position, rotation: 0, outline: { type: 'polygon', points } };
  },
  transform(terrain, by) {
    const points = terrain.points.map((point) => storable(by.point(point)));
    // Rounding, or the edge of the coordinates, can fold an outline onto itself.
    return polygonFault(points) ? terrain : { ...terrain, points };
  },
  // Its level and upright edges.
  snapBoxes: ({ points }) =>
    edgesOf(points)
      .filter(([a, b]) => a[0] === b[0] || a[1] === b[1])
      .map(boundsOf),
  targetKinds: () => ['solid'],
  actor: () => ({
    kind: 'terrain',
    layer: 'terrain',
    collidesWith: COLLISION_LAYERS,
    motion: 'fixed',
    pushable: false,
  }),
  errors: ({ points }) => polygonErrors(points, ['points']),
  exported: { layer: 'terrain', settings: ({ friction }) => ({ friction }) },
};
