import RAPIER from '@dimforge/rapier2d-deterministic-compat';
import { rotate, toDegrees, toRadians, wrapDegrees } from '../../math/angle.ts';
import { reachOf } from '../../math/outline.ts';
import { toLocal, toWorld, type Pose } from '../../math/pose.ts';
import { add, distance, length, subtract, times, withLength, type Vec } from '../../math/vec.ts';
import { MAX_SPEED, TICKS_PER_SECOND, UNITS_PER_METRE } from '../constants.ts';
import { describeBody, describeColliders, LOOK_AHEAD, type BodyDef } from './body-def.ts';
import { toMetres, toUnits } from './engine.ts';
import type { BodyRecord, Movement, Velocity } from './movement.ts';
import { coresOf } from './pieces.ts';
import type { Wrench } from './wrench.ts';

/** Just over the cap, so that a capped speed, rounded to 32 bits, is not capped again when restored. */
const OVERSPEED = MAX_SPEED + 0.01;

/**
 * Above this speed, in units per second, a body gets CCD prediction, or a thin plank could skip over a small bird in
 * one tick. Leaving prediction on all the time would keep towers from sleeping.
 */
const FAST_SPEED = 800;

/** Units per second². A smaller change in a steady force is not worth waking a body for. */
const NEGLIGIBLE_PUSH = 5;

const scratch = { x: 0, y: 0 };

/** Wraps an engine body in world units, and caches in JavaScript the values that are read every tick. */
export class Body implements Movement {
  readonly engine: RAPIER.RigidBody;
  readonly radius: number;
  /** This body and any that are welded to it. */
  parts: Body[] = [this];
  /** Its number in the world. */
  index = -1;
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
    const centre = toUnits(this.engine.localCom());
    this.centreOfMass = record.offset ? toLocal(record.offset, centre) : centre;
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

  get gravity(): Vec | undefined {
    return this.record.gravity;
  }

  get welded(): boolean {
    return this.record.offset !== undefined;
  }

  get steady(): Wrench | undefined {
    return this.record.steady;
  }

  position(): Vec {
    return this.record.offset ? this.pose().position : toUnits(this.engine.translation(scratch));
  }

  pose(): Pose {
    const {
      engine,
      record: { offset },
    } = this;
    const whole = { position: toUnits(engine.translation(scratch)), rotation: toDegrees(engine.rotation()) };
    if (!offset) return whole;
    return {
      position: toWorld(whole, offset.position),
      rotation: wrapDegrees(whole.rotation + offset.rotation),
    };
  }

  wake(): void {
    if (!this.dynamic) return;
    this.engine.wakeUp();
    this.noteAwake();
  }

  /** The engine has no speed cap, so it is applied here. */
  setVelocity(velocity: Vec, spin?: number): void {
    if (!this.dynamic) return;
    this.engine.setLinvel(
      toMetres(length(velocity) > MAX_SPEED ? withLength(velocity, MAX_SPEED) : velocity),
      true,
    );
    this.noteAwake();
    if (spin !== undefined) this.engine.setAngvel(spin, true);
    for (const part of this.parts) part.lookAheadIfFast(part.readVelocity());
  }

  press(point: Vec, [x, y]: Vec): void {
    this.engine.addForceAtPoint({ x: x * TICKS_PER_SECOND, y: y * TICKS_PER_SECOND }, toMetres(point), true);
    this.noteAwake();
  }

  stopPressing(): void {
    this.engine.resetForces(false);
    this.engine.resetTorques(false);
    this.applyOwnGravity();
    for (const { steady } of this.parts) if (steady) this.addWrench(steady);
  }

  /** It does not keep the body awake, and wakes it only if it differs enough from the force that it fell asleep under. */
  setSteady(steady: Wrench | undefined): void {
    const before = this.record.steady;
    if (!steady && !before) return;
    if (!this.awake) {
      const pushed = distance(steady?.force ?? [0, 0], before?.force ?? [0, 0]) * this.inverseMass;
      const turned =
        Math.abs((steady?.torque ?? 0) - (before?.torque ?? 0)) * this.inverseInertia * this.radius;
      if (pushed + turned < NEGLIGIBLE_PUSH) return;
      this.wake();
    }
    this.record.steady = steady;
    this.stopPressing();
  }

  /** Moves the body at once, and adds nothing to its velocity. */
  displace(shift: Vec): void {
    this.engine.setTranslation(toMetres(add(toUnits(this.engine.translation(scratch)), shift)), true);
    this.noteAwake();
  }

  /** Moves the body back to a pose partway along its last step. */
  putBack({ position, rotation }: Pose): void {
    const { offset } = this.record;
    const turn = rotation - (offset?.rotation ?? 0);
    this.engine.setTranslation(
      toMetres(offset ? subtract(position, rotate(offset.position, turn)) : position),
      false,
    );
    if (this.cores) this.engine.setRotation(toRadians(turn), false);
    for (const part of this.parts) part.readPose();
  }

  /** Moves a kinematic body through the next step, so that it pushes and carries what it touches. */
  drive(shift: Vec): void {
    this.engine.setNextKinematicTranslation(toMetres(add(this.position(), shift)));
    const [x, y] = times(shift, TICKS_PER_SECOND);
    this.noteDriven({ x, y, spin: 0 });
  }

  /** Like `drive`, and turns it too. */
  driveTo({ position, rotation }: Pose): void {
    const now = this.pose();
    this.engine.setNextKinematicTranslation(toMetres(position));
    this.engine.setNextKinematicRotation(toRadians(rotation));
    const shift = subtract(
      toWorld({ position, rotation }, this.centreOfMass),
      toWorld(now, this.centreOfMass),
    );
    const [x, y] = times(shift, TICKS_PER_SECOND);
    this.noteDriven({ x, y, spin: toRadians(wrapDegrees(rotation - now.rotation)) * TICKS_PER_SECOND });
  }

  halt(): void {
    this.noteDriven(undefined);
  }

  makeDynamic(): void {
    this.engine.setBodyType(RAPIER.RigidBodyType.Dynamic, true);
    this.engine.recomputeMassPropertiesFromColliders();
    for (const part of this.parts) part.readMobility();
    this.noteAwake();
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

  private noteAwake(): void {
    for (const part of this.parts) part.awake = true;
  }

  private addWrench({ force, torque }: Wrench): void {
    this.engine.addForce(toMetres(force), false);
    this.engine.addTorque(torque / (UNITS_PER_METRE * UNITS_PER_METRE), false);
  }

  private readPose(): void {
    const { engine, poseAfterStep: pose } = this;
    if (this.record.offset) return void Object.assign(pose, this.pose());
    engine.translation(scratch);
    pose.position[0] = scratch.x * UNITS_PER_METRE;
    pose.position[1] = scratch.y * UNITS_PER_METRE;
    if (this.cores) pose.rotation = toDegrees(engine.rotation());
  }

  private noteDriven(velocity: Velocity | undefined): void {
    this.record.driven = velocity;
    this.velocity = this.beforeStep = velocity ?? { x: 0, y: 0, spin: 0 };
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
