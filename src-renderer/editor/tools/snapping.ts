import { boundsOf, boundsOverlap, centreOf, grow, type Bounds } from '../../../src-shared/math/bounds.ts';
import type { Segment } from '../../../src-shared/math/polygon.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { Axis } from '../../../src-shared/model/objects/definition.ts';
import { definitionOf, traitsOf } from '../../../src-shared/model/objects/index.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { entriesIn, type Entry } from '../documents/scene-index.ts';
import { pixels } from '../stage/camera.ts';
import { useEditor } from './tool-state.ts';
import type { Pointer } from './tool.ts';

/** Units. */
export const GRID_STEP = 10;

/** The distance in pixels within which an edge snaps. */
const PULL = 7;

/** Units within which an object counts as a neighbour. */
const NEIGHBOURHOOD = 160;

export interface Snap {
  shift: Vec;
  guides: Segment[];
}

export type Snapper = (bounds: Bounds, pointer: Pick<Pointer, 'mod'>) => Snap;

/** The boxes whose edges other objects snap to. */
function landmarksOf({ object, shape }: Entry): Bounds[] {
  return traitsOf(object).snaps ? (definitionOf(object).snapBoxes?.(object) ?? [shape.bounds]) : [];
}

/**
 * The pairs of lines to align, the moving box's and the landmark's. Touching edges come first, so that they win a tie.
 */
function alignments(moving: Bounds, landmark: Bounds, axis: Axis): [number, number][] {
  const pairs: [number, number][] = [
    [moving.max[axis], landmark.min[axis]],
    [moving.min[axis], landmark.max[axis]],
    [moving.min[axis], landmark.min[axis]],
    [moving.max[axis], landmark.max[axis]],
  ];
  return axis === 0 ? [...pairs, [centreOf(moving)[0], centreOf(landmark)[0]]] : pairs;
}

function snapAxis(moving: Bounds, neighbours: Bounds[], axis: Axis): { shift: number; guides: Segment[] } {
  let best: { shift: number; at: number; landmark: Bounds } | undefined;
  for (const landmark of neighbours) {
    for (const [from, at] of alignments(moving, landmark, axis)) {
      if (Math.abs(at - from) < Math.abs(best?.shift ?? pixels(PULL)))
        best = { shift: at - from, at, landmark };
    }
  }
  if (!best) {
    // The left side and the underside go on the grid, whatever the size, because things stand on their undersides.
    const edge = axis === 0 ? moving.min[0] : moving.max[1];
    return { shift: Math.round(edge / GRID_STEP) * GRID_STEP - edge, guides: [] };
  }
  const { min, max } = boundsOf([moving.min, moving.max, best.landmark.min, best.landmark.max]);
  const guide: Segment =
    axis === 0
      ? [
          [best.at, min[1]],
          [best.at, max[1]],
        ]
      : [
          [min[0], best.at],
          [max[0], best.at],
        ];
  return { shift: best.shift, guides: [guide] };
}

export function snapsWith(pointer: Pick<Pointer, 'mod'>): boolean {
  return useEditor.getState().snap !== pointer.mod;
}

/** Snaps to the edges of neighbours and of `extras`, or else to the grid. Ctrl inverts the setting. */
export function snapperFor(level: Level, ignoredIds: string[], extras: Bounds[] = []): Snapper {
  const ignored = new Set(ignoredIds);
  const attracts = ({ object, hidden }: Entry): boolean => !hidden && !ignored.has(object.stage_object_id);
  return (bounds, pointer) => {
    if (!snapsWith(pointer)) return { shift: [0, 0], guides: [] };
    const area = grow(bounds, NEIGHBOURHOOD);
    const neighbours = entriesIn(level, area, attracts)
      .flatMap(landmarksOf)
      .filter((landmark) => boundsOverlap(landmark, area))
      .concat(extras);
    const [x, y] = [snapAxis(bounds, neighbours, 0), snapAxis(bounds, neighbours, 1)];
    return { shift: [x.shift, y.shift], guides: [...x.guides, ...y.guides] };
  };
}
