import { boundsOf, grow, sizeOf, unite, type Bounds } from '../math/bounds.ts';
import { edgesOf, nearestOnSegment, type Segment } from '../math/polygon.ts';
import { distance, mix, type Vec } from '../math/vec.ts';
import { worldBounds, worldPoints } from '../model/geometry.ts';
import type { PlacedShape } from '../model/objects/definition.ts';

/** The smallest cell, in units. A larger level gets larger cells, and then only thicker walls count as closed. */
const FINEST_CELL = 4;
const MOST_CELLS = 4_000_000;

const [UNSEEN, BLOCKED, REACHED] = [0, 1, 2];

class Grid {
  readonly cellSize: number;
  readonly cells: Uint8Array;
  private readonly columns: number;
  private readonly rows: number;

  constructor(private readonly bounds: Bounds) {
    const [width, height] = sizeOf(bounds);
    this.cellSize = Math.max(FINEST_CELL, Math.sqrt((width * height) / MOST_CELLS));
    this.columns = Math.floor(width / this.cellSize) + 1;
    this.rows = Math.floor(height / this.cellSize) + 1;
    this.cells = new Uint8Array(this.columns * this.rows);
  }

  /** The cells under a box, each with its centre. */
  *under({ min, max }: Bounds): Generator<[cell: number, centre: Vec]> {
    const { bounds, cellSize, columns, rows } = this;
    const place = (point: Vec, axis: 0 | 1): number =>
      Math.floor((point[axis] - bounds.min[axis]) / cellSize);
    const centre = (index: number, axis: 0 | 1): number => bounds.min[axis] + (index + 0.5) * cellSize;
    for (let row = Math.max(0, place(min, 1)); row <= Math.min(rows - 1, place(max, 1)); row++)
      for (let column = Math.max(0, place(min, 0)); column <= Math.min(columns - 1, place(max, 0)); column++)
        yield [row * columns + column, [centre(column, 0), centre(row, 1)]];
  }

  /** Blocks the cells whose centres are nearer to the edge than `margin`. */
  block(edge: Segment, margin: number): void {
    // In short pieces, because the box around a long slope is mostly empty.
    const pieces = Math.ceil(distance(...edge) / (8 * this.cellSize));
    for (let piece = 0; piece < pieces; piece++) {
      const ends = [piece, piece + 1].map((step) => mix(...edge, step / pieces));
      for (const [cell, centre] of this.under(grow(boundsOf(ends), margin)))
        if (distance(centre, nearestOnSegment(edge, centre)) < margin) this.cells[cell] = BLOCKED;
    }
  }

  flood(start: Bounds): void {
    const { cells, columns } = this;
    const pending = [...this.under(start)].map(([cell]) => cell);
    for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
      if (cells[cell] !== UNSEEN) continue;
      cells[cell] = REACHED;
      pending.push(cell - columns, cell + columns);
      if (cell % columns > 0) pending.push(cell - 1);
      if (cell % columns < columns - 1) pending.push(cell + 1);
    }
  }
}

/**
 * The targets that a ball of this radius cannot reach from a point by any path between the walls. The test is
 * conservative: a gap that is nearly wide enough counts as open.
 */
export function enclosedTargets<Target extends PlacedShape>(
  targets: Target[],
  walls: PlacedShape[],
  ball: { from: Vec; radius: number },
): Target[] {
  const start = grow(boundsOf([ball.from]), ball.radius);
  const grid = new Grid(grow(unite([start, ...[...targets, ...walls].map(worldBounds)]), 4 * ball.radius));
  // A cell is blocked only if the ball fits nowhere in it.
  const margin = ball.radius - grid.cellSize * Math.SQRT1_2;
  if (margin <= 0) return [];
  for (const wall of walls) for (const edge of edgesOf(worldPoints(wall))) grid.block(edge, margin);
  grid.flood(start);
  return targets.filter((target) => {
    const edges = edgesOf(worldPoints(target));
    const touches = (point: Vec): boolean =>
      edges.some((edge) => distance(point, nearestOnSegment(edge, point)) < margin);
    const near = [...grid.under(grow(worldBounds(target), margin))];
    return !near.some(([cell, centre]) => grid.cells[cell] === REACHED && touches(centre));
  });
}
