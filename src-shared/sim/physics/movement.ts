import type { Pose } from '../../math/pose.ts';
import type { Vec } from '../../math/vec.ts';
import type { Wrench } from './wrench.ts';

/** Units and radians per second. */
export interface Velocity {
  x: number;
  y: number;
  spin: number;
}

/** A body's velocity and mass properties. For a welded part they are those of the whole. */
export interface Movement {
  readonly velocity: Readonly<Velocity>;
  readonly beforeStep: Readonly<Velocity>;
  /** In the body's frame. */
  readonly centreOfMass: Vec;
  /** The body's own gravity, if the engine applies that in place of the world's. */
  readonly gravity: Vec | undefined;
  readonly steady: Wrench | undefined;
  /** The bounding radius around the centre of mass, in units. */
  readonly radius: number;
  /** kg⁻¹ and (kg·unit²)⁻¹. Zero for a body that nothing can move. */
  readonly inverseMass: number;
  readonly inverseInertia: number;
  readonly awake: boolean;
  readonly dynamic: boolean;
  readonly welded: boolean;
  /** A point deep inside each convex piece, in the body's frame. Undefined if the origin is the only such point. */
  readonly cores: Vec[] | undefined;
  /** Tracked for dynamic bodies. The rotation is updated only for a body with `cores`, because reading it is slow. */
  readonly poseBeforeStep: Readonly<Pose>;
  readonly poseAfterStep: Readonly<Pose>;
}

/** What a snapshot must store about a body, besides the engine's own bytes. */
export interface BodyRecord {
  handle: number;
  colliders: number[];
  radius: number;
  cores: Vec[] | undefined;
  looksAhead: 'always' | 'while_fast' | 'no';
  /** Overrides the world's gravity. */
  gravity?: Vec;
  /** A kinematic body's velocity, in a step in which it is moved. */
  driven?: Velocity | undefined;
  /** A force that acts in every step until it is changed. */
  steady?: Wrench | undefined;
  /** For a welded part, its frame within that of the engine's body, which it shares with the other parts. */
  offset?: Pose;
}

/** The velocity of the point of a body that lies at `arm` from its centre of mass. */
export function velocityAt({ x, y, spin }: Velocity, arm: Vec): Vec {
  return [x - spin * arm[1], y + spin * arm[0]];
}
