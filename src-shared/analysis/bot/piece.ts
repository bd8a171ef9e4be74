import { boundsOf, unite, type Bounds } from '../../math/bounds.ts';
import { nearestOnSegment } from '../../math/polygon.ts';
import { distance, type Vec } from '../../math/vec.ts';
import { frameAt, type Frame, type Preview } from './preview.ts';

/** Where a piece is at one moment. */
export interface Shape {
  position: Vec;
  /** Its outline in the world, or the line that a rope hangs in. Empty for what a bird flies through and does not collect. */
  points: Vec[];
  bounds: Bounds;
}

/** Where a piece is to be delivered. */
export interface Haul {
  area: Bounds;
  worth: number;
  /** Units per second², by which it slows down once it is pushed. */
  braking: number;
}

/** A body, a stickman, a rope that can be cut, or an area that a rule watches, as it is before a shot. */
export interface Piece extends Shape {
  /** A `target` is to be destroyed, delivered or protected, a `pickup` to be collected, and a rule watches a `trigger`. */
  kind: 'target' | 'pickup' | 'explosive' | 'trigger' | 'block' | 'wall' | 'rope';
  /** True for a member of a goal, which may also be an explosive or a wall. */
  inGoal: boolean;
  /**
   * How much it draws shots to itself and the blocks near it. It is negative for what must be left alone, and
   * null outside the goals.
   */
  appeal: number | null;
  /** True where its centre may be hollow or far from its ends, so that any part of it is aimed at. */
  sprawls: boolean;
  haul: Haul | null;
  radius: number;
  inverseMass: number;
  restitution: number;
  /** In kg·m/s: the momentum that a hit must exceed to damage it, and the damage that it can still take. */
  threshold: number;
  hitPoints: number;
  /** The value of destroying, collecting, cutting or triggering it, where one objective is worth 1. */
  worth: number;
  /** The value of knocking it over, based on the targets that it holds up or may fall on. */
  stake: number;
  /** For a piece that moves by itself: the box around all its travels, and its shape so many ticks from now. */
  travel?: { bounds: Bounds; shapeAt: (ticks: number) => Shape };
}

export const OUTSIDE_GOALS = { inGoal: false, appeal: null, haul: null };

/** Frames between the shapes that the box around a piece's travels is made from. */
const FRAMES_A_SAMPLE = 4;

export function shapeAt(piece: Piece, ticks: number): Shape {
  return piece.travel ? piece.travel.shapeAt(ticks) : piece;
}

export function travelOf(preview: Preview, shapeIn: (frame: Frame) => Shape): NonNullable<Piece['travel']> {
  const shapes: Shape[] = [];
  const shapeOf = (frame: number): Shape => (shapes[frame] ??= shapeIn(preview.frames[frame]!));
  const sampled = [...preview.frames.keys()].filter((frame) => frame % FRAMES_A_SAMPLE === 0);
  return {
    bounds: unite(sampled.map((frame) => shapeOf(frame).bounds)),
    shapeAt: (ticks) => shapeOf(frameAt(preview, ticks)),
  };
}

/** A piece that a bird flies through. */
export function intangible(kind: Piece['kind'], shape: Shape, radius: number, worth: number): Piece {
  return {
    kind,
    ...shape,
    radius,
    inverseMass: 0,
    restitution: 0,
    threshold: Infinity,
    hitPoints: 0,
    worth,
    stake: 0,
    ...OUTSIDE_GOALS,
    sprawls: false,
  };
}

export function ropeShape(points: Vec[]): Shape {
  const bounds = boundsOf(points);
  return { position: points[Math.floor(points.length / 2)]!, points, bounds };
}

export function isRopeWithin({ points }: Shape, point: Vec, units: number): boolean {
  return points
    .slice(1)
    .some((end, index) => distance(nearestOnSegment([points[index]!, end], point), point) <= units);
}
