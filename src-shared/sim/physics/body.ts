import RAPIER from '@dimforge/rapier2d-deterministic-compat';
import { toDegrees, toRadians } from '../../math/angle.ts';
import { reachOf } from '../../math/outline.ts';
import type { Pose } from '../../math/pose.ts';
import { add, length, times, withLength, type Vec } from '../../math/vec.ts';
import { MAX_SPEED, TICKS_PER_SECOND, UNITS_PER_METRE } from '../constants.ts';
import { describeBody, describeColliders, LOOK_AHEAD, type BodyDef } from './body-def.ts';
import { toMetres, toUnits } from './engine.ts';
import { coresOf } from './pieces.ts';

/** Units and radians per second. */
export interface Velocity {
  x: number;
  y: number;
  spin: number;
}

/** A body's velocity and mass properties. */
export interface Movement {
  readonly velocity: Readonly<Velocity>;
  readonly beforeStep: Readonly<Velocity>;
  /** The bounding radius around the centre of mass, in units. */
  readonly radius: number;
  /** kg⁻¹ and (kg·unit²)⁻¹. Zero for a body that nothing can move. */
  readonly inverseMass: number;
  readonly inverseInertia: number;
  readonly awake: boolean;
  readonly dynamic: boolean;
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
  driven?: Vec | undefined;
}

/** Just over the cap, so that a capped speed, rounded to 32 bits, is not capped again when restored. */
const OVERSPEED = MAX_SPEED + 0.01;

/**
 * Above this speed, in units per second, a body gets CCD prediction, or a thin plank could skip over a small bird in
 * one tick. Leaving prediction on all the time would keep towers from sleeping.
 */
const FAST_SPEED = 800;

const scratch = { x: 0, y: 0 };

/** Wraps an engine body in world units, and caches in JavaScript the values that are read every tick. */
export class Body implements Movement {
  readonly engine: RAPIER.RigidBody;
  readonly radius: number;
  /** In the body's frame. */
  readonly centreOfMass: Vec;
  readonly cores: Vec[] | undefined;
  poseBeforeStep: Pose = { position: [0, 0], rotation: 0 };
  poseAfterStep: Pose = { position: [0, 0], rotation: 0 };
  velocity: Velocity = { x: 0, y: 0, spin: 0 };
  beforeStep: Velocity = { x: 0, y: 0, spin: 0 };
  inverseMass = 0;
  inverseInertia = 0;
  dynamic = false;
  awake = false;

  constructor(
    world: RAPIER.World,
    readonly record: BodyRecord,
  ) {
    this.engine = world.getRigidBody(record.handle);
    this.radius = record.radius;
    this.centreOfMass = toUnits(this.engine.localCom());
    this.cores = record.cores;
    this.readMobility();
    if (record.driven) this.noteDriven(record.driven);
  }

  static create(world: RAPIER.World, def: BodyDef): Body {
    const engine = world.createRigidBody(describeBody(def));
    const colliders = describeColliders(def).map((desc) => world.createCollider(desc, engine).handle);
    engine.recomputeMassPropertiesFromColliders();
    const radius = reachOf(def.outline) + length(toUnits(engine.localCom()));
    const body = new Body(world, {
      handle: engine.handle,
      colliders,
      radius,
      cores: def.layer === 'terrain' ? undefined : coresOf(def.outline),
      looksAhead: def.fast ? 'always' : 'no',
      ...(def.gravity && { gravity: def.gravity }),
    });
    body.awake = body.dynamic;
    body.applyOwnGravity();
    return body;
  }

  position(): Vec {
    return toUnits(this.engine.translation(scratch));
  }

  pose(): Pose {
    return { position: this.position(), rotation: toDegrees(this.engine.rotation()) };
  }

  /** The engine has no speed cap, so it is applied here. */
  setVelocity(velocity: Vec, spin?: number): void {
    if (!this.dynamic) return;
    this.engine.setLinvel(
      toMetres(length(velocity) > MAX_SPEED ? withLength(velocity, MAX_SPEED) : velocity),
      true,
    );
    this.awake = true;
    if (spin !== undefined) this.engine.setAngvel(spin, true);
    this.lookAheadIfFast(this.readVelocity());
  }

  press(point: Vec, [x, y]: Vec): void {
    this.engine.addForceAtPoint({ x: x * TICKS_PER_SECOND, y: y * TICKS_PER_SECOND }, toMetres(point), true);
    this.awake = true;
  }

  stopPressing(): void {
    this.engine.resetForces(false);
    this.engine.resetTorques(false);
    this.applyOwnGravity();
  }

  /** Moves the body at once, and adds nothing to its velocity. */
  displace(shift: Vec): void {
    this.engine.setTranslation(toMetres(add(this.position(), shift)), true);
    this.awake = true;
  }

  /** Moves the body back to a pose partway along its last step. */
  putBack({ position, rotation }: Pose): void {
    this.engine.setTranslation(toMetres(position), false);
    if (this.cores) this.engine.setRotation(toRadians(rotation), false);
    this.readPose();
  }

  /** Moves a kinematic body through the next step, so that it pushes and carries what it touches. */
  drive(shift: Vec): void {
    this.engine.setNextKinematicTranslation(toMetres(add(this.position(), shift)));
    this.noteDriven(times(shift, TICKS_PER_SECOND));
  }

  halt(): void {
    this.noteDriven(undefined);
  }

  makeDynamic(): void {
    this.engine.setBodyType(RAPIER.RigidBodyType.Dynamic, true);
    this.engine.recomputeMassPropertiesFromColliders();
    this.readMobility();
    this.awake = true;
    this.applyOwnGravity();
  }

  /** Reads the velocity once per tick, keeping the last as `beforeStep`. Returns whether the body may have moved. */
  afterStep(): boolean {
    const velocity = this.beforeStep;
    this.beforeStep = this.velocity;
    this.velocity = velocity;
    if (!this.awake && this.engine.isSleeping()) {
      velocity.x = velocity.y = velocity.spin = 0;
      return false;
    }
    const speedSquared = this.readVelocity();
    // Sleeping clears the velocity, so a body with any velocity is awake and the engine need not be asked.
    this.awake = speedSquared > 0 || !this.engine.isSleeping();
    if (this.awake) this.lookAheadIfFast(speedSquared);
    if (speedSquared > OVERSPEED * OVERSPEED) this.setVelocity([velocity.x, velocity.y]);

    const pose = this.poseBeforeStep;
    this.poseBeforeStep = this.poseAfterStep;
    this.poseAfterStep = pose;
    this.readPose();
    return true;
  }

  private readPose(): void {
    const { engine, poseAfterStep: pose } = this;
    engine.translation(scratch);
    pose.position[0] = scratch.x * UNITS_PER_METRE;
    pose.position[1] = scratch.y * UNITS_PER_METRE;
    if (this.cores) pose.rotation = toDegrees(engine.rotation());
  }

  private noteDriven(velocity: Vec | undefined): void {
    const [x, y] = velocity ?? [0, 0];
    this.record.driven = velocity;
    this.velocity = this.beforeStep = { x, y, spin: 0 };
    this.awake = velocity !== undefined;
  }

  /** Applies the body's own gravity as a persistent force. Reapplying it in each step would keep the body awake. */
  private applyOwnGravity(): void {
    const { gravity } = this.record;
    if (gravity && this.dynamic) this.engine.addForce(toMetres(times(gravity, this.engine.mass())), false);
  }

  /** Returns the speed, squared. */
  private readVelocity(): number {
    const { engine, velocity } = this;
    engine.linvel(scratch);
    velocity.x = scratch.x * UNITS_PER_METRE;
    velocity.y = scratch.y * UNITS_PER_METRE;
    velocity.spin = engine.angvel();
    return velocity.x * velocity.x + velocity.y * velocity.y;
  }

  private lookAheadIfFast(speedSquared: number): void {
    const { engine, record } = this;
    const fast = speedSquared > FAST_SPEED * FAST_SPEED;
    if (record.looksAhead === (fast ? 'no' : 'while_fast')) {
      record.looksAhead = fast ? 'while_fast' : 'no';
      engine.setSoftCcdPrediction(fast ? LOOK_AHEAD : 0);
    }
  }

  private readMobility(): void {
    this.dynamic = this.engine.isDynamic();
    if (!this.dynamic) return;
    this.readPose();
    const inertia = this.engine.principalInertia() * UNITS_PER_METRE * UNITS_PER_METRE;
    this.inverseMass = this.engine.invMass();
    this.inverseInertia = inertia > 0 ? 1 / inertia : 0;
  }
}
