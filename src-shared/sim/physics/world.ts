import RAPIER from '@dimforge/rapier2d-deterministic-compat';
import { toRadians } from '../../math/angle.ts';
import { toWorld, type Pose } from '../../math/pose.ts';
import { add, length, subtract, type Vec } from '../../math/vec.ts';
import type { BodyDef } from './body-def.ts';
import { Body } from './body.ts';
import { ContactFilter, type IgnoredPair } from './contact-filter.ts';
import {
  readGap,
  readImpulses,
  readPatches,
  type ContactImpulse,
  type ContactPatch,
  type Gap,
  type Touch,
} from './contacts.ts';
import {
  createEngineWorld,
  forgetFixedBodies,
  restoreEngineWorld,
  SOLVER_ITERATIONS,
  toMetres,
  toUnits,
} from './engine.ts';
import { Links } from './links.ts';
import { velocityAt, type BodyRecord, type Movement } from './movement.ts';
import { TouchTable } from './touch-table.ts';
import { createWelded, linkParts } from './welded.ts';
import type { Wrench } from './wrench.ts';

interface Anchor {
  body: number;
  anchor: Vec;
}

export interface PhysicsSnapshot {
  bytes: Uint8Array;
  bodies: (BodyRecord | null)[];
  touches: Touch[];
  pressed: number[];
  ignored: readonly IgnoredPair[];
  ground: number | null;
}

/**
 * Wraps the physics engine in world units. Bodies are numbered in order of creation and numbers are never reused.
 * Engine handles cannot serve, since they are reused and engine snapshots drop user data.
 */
export class PhysicsWorld {
  /** The dynamic bodies that were awake during the last step. */
  readonly movedBodies: number[] = [];
  readonly links: Links;
  private readonly filter: ContactFilter;
  private readonly events = new RAPIER.EventQueue(true);
  private readonly bodies: (Body | null)[] = [];
  private readonly touching = new TouchTable();
  /** The bodies that have a force on them for the next step. */
  private pressed: number[] = [];
  /** The kinematic bodies that are moved in this step. */
  private readonly driven = new Set<Body>();
  private awakeCount = 0;
  private fixedBodiesChanged = false;

  private constructor(private readonly world: RAPIER.World) {
    this.filter = new ContactFilter(world);
    this.links = new Links(world, (index) => this.body(index));
  }

  static create(gravity: Vec): PhysicsWorld {
    return new PhysicsWorld(createEngineWorld(gravity));
  }

  static restore(snapshot: PhysicsSnapshot): PhysicsWorld {
    const physics = new PhysicsWorld(restoreEngineWorld(snapshot.bytes));
    for (const record of snapshot.bodies) physics.register(record && new Body(physics.world, { ...record }));
    linkParts(physics.bodies);
    for (const touch of snapshot.touches) physics.touching.add(touch);
    physics.links.ground = snapshot.ground;
    physics.pressed = [...snapshot.pressed];
    physics.filter.pairs = snapshot.ignored;
    physics.readBodies();
    return physics;
  }

  snapshot(): PhysicsSnapshot {
    const bodies = this.bodies.map((body) => body && { ...body.record });
    return {
      bytes: this.world.takeSnapshot(),
      bodies,
      touches: [...this.touching.all()],
      pressed: [...this.pressed],
      ignored: this.filter.pairs,
      ground: this.links.ground,
    };
  }

  free(): void {
    this.events.free();
    this.world.free();
  }

  add(def: BodyDef): number {
    if (def.type === 'dynamic') this.awakeCount++;
    return this.register(Body.create(this.world, def));
  }

  /** After a welded part is removed, `regroup` the others before the next step. */
  remove(index: number): void {
    const body = this.body(index);
    const { record, engine, parts } = body;
    this.touching.removeBody(index, record.colliders);
    this.driven.delete(body);
    this.filter.forget(index);
    parts.splice(parts.indexOf(body), 1);
    if (parts.length === 0) this.world.removeRigidBody(engine);
    else
      for (const handle of record.colliders) this.world.removeCollider(this.world.getCollider(handle), true);
    this.fixedBodiesChanged = true;
    this.bodies[index] = null;
  }

  /** The bodies that are welded into one with this one, itself included, lowest first. */
  partsWith(index: number): number[] {
    return this.body(index).parts.map((part) => part.index);
  }

  /** Makes one rigid body of these, and of nothing else, that moves as the first of them did. */
  regroup(indices: number[], defs: BodyDef[]): void {
    const first = this.body(indices[0]!);
    const [pose, velocity] = [first.pose(), first.velocity];
    const centreBefore = toWorld(pose, first.centreOfMass);
    for (const index of indices) this.remove(index);
    const parts = defs.length > 1 ? createWelded(this.world, defs) : [Body.create(this.world, defs[0]!)];
    parts.forEach((part, at) => this.register(part, indices[at]));
    const arm = subtract(this.centre(indices[0]!), centreBefore);
    parts[0]!.setVelocity(velocityAt(velocity, arm), velocity.spin);
  }

  step(): void {
    if (this.fixedBodiesChanged) forgetFixedBodies(this.world);
    this.fixedBodiesChanged = false;
    this.world.step(this.events, this.filter);
    for (const index of this.pressed.splice(0)) this.bodies[index]?.stopPressing();
    this.touching.parted = 0;
    this.events.drainCollisionEvents(this.touching.note);
    this.readBodies();
  }

  /** As of the last step. A body whose support was removed since then still counts as asleep. */
  get asleep(): boolean {
    return this.dynamicAsleep && this.driven.size === 0;
  }

  /** Like `asleep`, but ignores kinematic bodies. */
  get dynamicAsleep(): boolean {
    return this.awakeCount === 0;
  }

  get topSpeed(): number {
    let top = 0;
    for (const body of this.bodies) {
      if (!body) continue;
      const { x, y, spin } = body.velocity;
      top = Math.max(top, Math.sqrt(x * x + y * y) + Math.abs(spin) * body.radius);
    }
    return top;
  }

  /** Whether any two colliders stopped touching in the last step. */
  get anyParted(): boolean {
    return this.touching.parted > 0;
  }

  touches(): Iterable<Touch> {
    return this.touching.all();
  }

  patches(touch: Touch): ContactPatch[] {
    return readPatches(this.world, touch, this.body(touch.a).centreOfMass, this.body(touch.b).centreOfMass);
  }

  impulses(touch: Touch): ContactImpulse[] {
    return readImpulses(this.world, touch);
  }

  /** The gaps from each of a body's colliders to one collider of another body, where they are within `reach` units. */
  gaps(index: number, other: { body: number; part: number }, reach: number): Gap[] {
    const solid = this.body(other.body).record.colliders[other.part]!;
    return this.body(index).record.colliders.flatMap(
      (mover) => readGap(this.world, mover, solid, reach) ?? [],
    );
  }

  /** The nearest point of a collider, which is the point itself when it is inside. */
  nearestOn(collider: number, point: Vec): Vec {
    return toUnits(this.world.getCollider(collider).projectPoint(toMetres(point), true)!.point);
  }

  get ignoredPairs(): readonly IgnoredPair[] {
    return this.filter.pairs;
  }

  /** Replaces the list of pairs whose contacts are ignored. */
  ignore(pairs: readonly IgnoredPair[]): void {
    this.filter.ignore(pairs);
  }

  /** The awake dynamic bodies, including any woken since the last step. */
  awakeBodies(): number[] {
    const awake: number[] = [];
    for (let index = 0; index < this.bodies.length; index++) {
      const body = this.bodies[index];
      if (body?.dynamic && body.awake) awake.push(index);
    }
    return awake;
  }

  /** Moves a body back to a pose partway along its last step. */
  putBack(index: number, pose: Pose): void {
    this.body(index).putBack(pose);
  }

  position(index: number): Vec {
    return this.body(index).position();
  }

  pose(index: number): Pose {
    return this.body(index).pose();
  }

  /** The centre of mass. */
  centre(index: number): Vec {
    const body = this.body(index);
    return toWorld(body.pose(), body.centreOfMass);
  }

  /** Joins two bodies at a point in each one's frame. `limits` bound the second's angle to the first, in degrees. */
  hinge(first: Anchor, second: Anchor, limits: Vec | null): void {
    const data = RAPIER.JointData.revolute(toMetres(first.anchor), toMetres(second.anchor));
    const joint = this.world.createImpulseJoint(
      data,
      this.body(first.body).engine,
      this.body(second.body).engine,
      true,
    );
    this.body(second.body).engine.setAdditionalSolverIterations(SOLVER_ITERATIONS);
    if (limits) (joint as RAPIER.RevoluteImpulseJoint).setLimits(toRadians(limits[0]), toRadians(limits[1]));
  }

  movement(index: number): Movement {
    return this.body(index);
  }

  linearVelocity(index: number): Vec {
    const { x, y } = this.body(index).velocity;
    return [x, y];
  }

  setVelocity(index: number, velocity: Vec, spin?: number): void {
    this.body(index).setVelocity(velocity, spin);
  }

  /**
   * Applies a momentum, in kg·m/s, as a force during the next step, so that a jammed body passes on a load, not a hit.
   */
  press(index: number, point: Vec, momentum: Vec): void {
    this.body(index).press(point, momentum);
    this.pressed.push(index);
  }

  /**
   * Teleports a body by `jump`, then moves it by `shift`. A kinematic body makes the shift during the next step, and
   * keeps that velocity until `haltDriven`.
   */
  move(index: number, jump: Vec, shift: Vec): void {
    const body = this.body(index);
    if (body.dynamic) return body.displace(add(jump, shift));
    if (length(jump) > 0) body.displace(jump);
    body.drive(shift);
    this.driven.add(body);
  }

  haltDriven(): void {
    for (const body of this.driven) body.halt();
    this.driven.clear();
  }

  /** Takes a kinematic body to a pose during the next step. It keeps that velocity until it is halted. */
  driveTo(index: number, pose: Pose): void {
    this.body(index).driveTo(pose);
    this.driven.add(this.body(index));
  }

  halt(index: number): void {
    if (this.driven.delete(this.body(index))) this.body(index).halt();
  }

  wake(index: number): void {
    if (this.body(index).dynamic) this.awakeCount++;
    this.body(index).wake();
  }

  setSteady(index: number, steady: Wrench | undefined): void {
    this.body(index).setSteady(steady);
  }

  /** Both rates are per second. */
  setDamping(index: number, linear: number, angular: number): void {
    const { engine } = this.body(index);
    engine.setLinearDamping(linear);
    engine.setAngularDamping(angular);
  }

  makeDynamic(index: number): void {
    this.body(index).makeDynamic();
    this.fixedBodiesChanged = true;
    this.awakeCount++;
  }

  private body(index: number): Body {
    const body = this.bodies[index];
    if (!body) throw new Error(`Body ${index} is not in the world.`);
    return body;
  }

  private register(body: Body | null, index = this.bodies.length): number {
    this.bodies[index] = body;
    if (!body) return index;
    body.index = index;
    this.touching.addBody(index, body.record.colliders);
    if (body.record.driven) this.driven.add(body);
    return index;
  }

  private readBodies(): void {
    this.awakeCount = 0;
    this.movedBodies.length = 0;
    for (let index = 0; index < this.bodies.length; index++) {
      const body = this.bodies[index];
      if (!body?.dynamic || !body.afterStep()) continue;
      this.movedBodies.push(index);
      if (body.awake) this.awakeCount++;
    }
  }
}
