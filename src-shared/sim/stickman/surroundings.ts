import { direction } from '../../math/angle.ts';
import { boundsOf, type Bounds } from '../../math/bounds.ts';
import { outlinePoints } from '../../math/outline.ts';
import { clockwise, outwardNormal, withoutRepeats } from '../../math/polygon.ts';
import type { Pose } from '../../math/pose.ts';
import type { Vec } from '../../math/vec.ts';
import type { SimContext } from '../context.ts';
import { TICKS_PER_SECOND } from '../constants.ts';

/** One side of a solid, in world units, from its left end to its right. */
export interface Edge {
  body: number;
  left: number;
  leftY: number;
  right: number;
  rightY: number;
  top: number;
  bottom: number;
  /** Outward. */
  normal: Vec;
}

/** A body's outline in world space, for a stickman's collision queries. */
export interface Solid {
  body: number;
  pose: Pose;
  points: Vec[];
  edges: Edge[];
  bounds: Bounds;
}

export function edgeOf(body: number, from: Vec, to: Vec): Edge {
  const [[left, leftY], [right, rightY]] = from[0] <= to[0] ? [from, to] : [to, from];
  const normal = outwardNormal([from, to]);
  return {
    body,
    left,
    leftY,
    right,
    rightY,
    top: Math.min(leftY, rightY),
    bottom: Math.max(leftY, rightY),
    normal,
  };
}

/** Units added around a body's bounds, beside its last tick's travel. It may creep as it falls asleep. */
const SLACK = 2;

/**
 * A JavaScript cache of the bodies' outlines. A stickman's dozen queries a tick cost less here than one of the engine's
 * shape casts. A cloned run starts without it and gets the same answers.
 */
export class Surroundings {
  /**
   * Each body's padded bounds as left, top, right and bottom. They are empty for a body that he cannot collide with.
   */
  private readonly reaches: number[] = [];
  private readonly solids: (Solid | undefined)[] = [];
  /** Each body's outline in its own frame, clockwise. */
  private readonly corners: (Vec[] | undefined)[] = [];
  private readonly checkedAt: number[] = [];

  constructor(private readonly sim: SimContext) {}

  /** Call once a tick, before `near`. */
  refresh(): void {
    const { sim, reaches } = this;
    for (let body = 0; body < sim.state.bodies.length; body++) {
      const isNew = body * 4 === reaches.length;
      if (
        !isNew &&
        (reaches[body * 4] === Infinity || (sim.isAlive(body) && !sim.physics.movement(body).awake))
      )
        continue;
      const { min, max } = this.reachOf(body);
      reaches[body * 4] = min[0];
      reaches[body * 4 + 1] = min[1];
      reaches[body * 4 + 2] = max[0];
      reaches[body * 4 + 3] = max[1];
    }
  }

  /** Every solid that meets the bounds or crossed them in this tick, and perhaps others, in body order. */
  near({ min: [left, top], max: [right, bottom] }: Bounds): Solid[] {
    const { reaches } = this;
    const found: Solid[] = [];
    for (let at = 0; at < reaches.length; at += 4) {
      if (
        reaches[at]! > right ||
        reaches[at + 2]! < left ||
        reaches[at + 1]! > bottom ||
        reaches[at + 3]! < top
      )
        continue;
      if (this.sim.isAlive(at / 4)) found.push(this.solid(at / 4));
    }
    return found;
  }

  solid(body: number): Solid {
    const { sim } = this;
    const known = this.solids[body];
    if (known && (this.checkedAt[body] === sim.state.tick || sim.spec(body).motion === 'fixed')) return known;
    this.checkedAt[body] = sim.state.tick;
    // The engine stores poses in 32 bits, so use the exact authored pose for a fixed body.
    const { position, rotation } = sim.spec(body).motion === 'fixed' ? sim.spec(body) : sim.pose(body);
    const pose = { position, rotation };
    if (known && isSamePose(known.pose, pose)) return known;

    const [[x, y], [cos, sin]] = [pose.position, direction(pose.rotation)];
    const corners = (this.corners[body] ??= clockwise(withoutRepeats(outlinePoints(sim.spec(body).outline))));
    const points = corners.map(([across, down]): Vec => [
      x + across * cos - down * sin,
      y + across * sin + down * cos,
    ]);
    const edges = points.map((from, index) => edgeOf(body, from, points[(index + 1) % points.length]!));
    return (this.solids[body] = { body, pose, points, edges, bounds: boundsOf(points) });
  }

  private reachOf(body: number): Bounds {
    const { sim } = this;
    const { collidesWith, motion } = sim.spec(body);
    if (!sim.isAlive(body) || !collidesWith.includes('stickmen')) return boundsOf([]);
    if (motion === 'fixed') return this.solid(body).bounds;
    const [x, y] = sim.physics.position(body);
    const { radius, velocity } = sim.physics.movement(body);
    const reach = radius + SLACK + (Math.abs(velocity.x) + Math.abs(velocity.y)) / TICKS_PER_SECOND;
    return { min: [x - reach, y - reach], max: [x + reach, y + reach] };
  }
}

export function isSamePose(a: Pose, b: Pose): boolean {
  return a.position[0] === b.position[0] && a.position[1] === b.position[1] && a.rotation === b.rotation;
}
