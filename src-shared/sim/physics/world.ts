import RAPIER from '@dimforge/rapier2d-deterministic-compat';
import { toDegrees } from '../../math/angle.ts';
import { reachOf } from '../../math/outline.ts';
import type { Pose } from '../../math/pose.ts';
import { length, withLength, type Vec } from '../../math/vec.ts';
import { MAX_SPEED, UNITS_PER_METRE } from '../constants.ts';
import { describeBody, describeColliders, LOOK_AHEAD, type BodyDef } from './body-def.ts';
import { readPatches, type ContactPatch, type Touch } from './contacts.ts';
import { createEngineWorld, restoreEngineWorld, toMetres, toUnits } from './engine.ts';

/** Units and radians a second. */
export interface Velocity {
  x: number;
  y: number;
  spin: number;
}

/** Zero for a body that nothing can move. */
export interface Mobility {
  /** kg⁻¹ */
  inverseMass: number;
  /** (kg·unit²)⁻¹ */
  inverseInertia: number;
}

interface BodyRecord {
  handle: number;
  colliders: number[];
  dynamic: boolean;
  looksAhead: 'always' | 'while_fast' | 'no';
  /** In the body's frame. */
  centreOfMass: Vec;
  /** Units from the centre of mass that no point exceeds. */
  radius: number;
}

interface Body extends BodyRecord {
  engine: RAPIER.RigidBody;
  velocity: Velocity;
  beforeStep: Velocity;
}

export interface PhysicsSnapshot {
  bytes: Uint8Array;
  bodies: (BodyRecord | null)[];
  touches: Touch[];
}

/** Colliders in one world stay below this, so that a pair of their numbers is one exact number. */
const COLLIDER_LIMIT = 0x4000000;

/** Just over the cap, so that a capped speed, rounded to 32 bits, is not capped again when restored. */
const OVERSPEED = MAX_SPEED + 0.01;

/**
 * Units a second. Any faster and a thin plank can jump over a small bird in one tick, so it looks ahead too.
 * Looking ahead all the time would cost half as much again, and keep towers awake.
 */
const FAST_SPEED = 800;

const scratch = { x: 0, y: 0 };

/**
 * The engine in world units. Bodies are numbered in order of creation and a number is never reused; the
 * engine's own handles are, and its snapshots drop user data.
 */
export class PhysicsWorld {
  private readonly events = new RAPIER.EventQueue(true);
  private readonly bodies: (Body | null)[] = [];
  private readonly colliders = new Map<number, { body: number; number: number }>();
  private readonly touching = new Map<number, Touch>();
  private collidersMade = 0;
  private awakeCount = 0;

  private constructor(private readonly world: RAPIER.World) {}

  static create(gravity: Vec): PhysicsWorld {
    return new PhysicsWorld(createEngineWorld(gravity));
  }

  static restore(snapshot: PhysicsSnapshot): PhysicsWorld {
    const physics = new PhysicsWorld(restoreEngineWorld(snapshot.bytes));
    for (const record of snapshot.bodies) physics.register(record);
    for (const touch of snapshot.touches) physics.touching.set(physics.keyOf(touch), touch);
    physics.readVelocities();
    return physics;
  }

  snapshot(): PhysicsSnapshot {
    const bodies = this.bodies.map((body) => {
      if (!body) return null;
      const { handle, colliders, dynamic, looksAhead, centreOfMass, radius } = body;
      return { handle, colliders, dynamic, looksAhead, centreOfMass, radius };
    });
    return { bytes: this.world.takeSnapshot(), bodies, touches: [...this.touching.values()] };
  }

  free(): void {
    this.events.free();
    this.world.free();
  }

  add(def: BodyDef): number {
    const engine = this.world.createRigidBody(describeBody(def));
    const colliders = describeColliders(def).map((desc) => this.world.createCollider(desc, engine).handle);
    engine.recomputeMassPropertiesFromColliders();
    const centreOfMass = toUnits(engine.localCom());
    const radius = reachOf(def.outline) + length(centreOfMass);
    const dynamic = def.type === 'dynamic';
    if (dynamic) this.awakeCount++;
    const looksAhead = def.fast ? 'always' : 'no';
    return this.register({ handle: engine.handle, colliders, dynamic, looksAhead, centreOfMass, radius });
  }

  remove(index: number): void {
    const body = this.body(index);
    for (const [key, touch] of this.touching) {
      if (touch.a === index || touch.b === index) this.touching.delete(key);
    }
    for (const handle of body.colliders) this.colliders.delete(handle);
    this.world.removeRigidBody(body.engine);
    this.bodies[index] = null;
  }

  step(): void {
    this.world.step(this.events);
    this.events.drainCollisionEvents((colliderA, colliderB, started) => {
      const a = this.colliders.get(colliderA)?.body;
      const b = this.colliders.get(colliderB)?.body;
      if (a === undefined || b === undefined) return;
      const touch = { a, b, colliderA, colliderB };
      if (started) this.touching.set(this.keyOf(touch), touch);
      else this.touching.delete(this.keyOf(touch));
    });
    this.readVelocities();
  }

  /** As of the last step. A body whose support was removed since then still counts as asleep. */
  get asleep(): boolean {
    return this.awakeCount === 0;
  }

  touches(): Iterable<Touch> {
    return this.touching.values();
  }

  patches(touch: Touch): ContactPatch[] {
    return readPatches(this.world, touch, this.body(touch.a).centreOfMass, this.body(touch.b).centreOfMass);
  }

  position(index: number): Vec {
    return toUnits(this.body(index).engine.translation(scratch));
  }

  pose(index: number): Pose {
    return { position: this.position(index), rotation: toDegrees(this.body(index).engine.rotation()) };
  }

  velocity(index: number): Readonly<Velocity> {
    return this.body(index).velocity;
  }

  velocityBeforeStep(index: number): Readonly<Velocity> {
    return this.body(index).beforeStep;
  }

  radius(index: number): number {
    return this.body(index).radius;
  }

  mobility(index: number): Mobility {
    const { engine, dynamic } = this.body(index);
    if (!dynamic) return { inverseMass: 0, inverseInertia: 0 };
    const inertia = engine.principalInertia() * UNITS_PER_METRE * UNITS_PER_METRE;
    return { inverseMass: engine.invMass(), inverseInertia: inertia > 0 ? 1 / inertia : 0 };
  }

  setVelocity(index: number, velocity: Vec, spin?: number): void {
    const body = this.body(index);
    if (!body.dynamic) return;
    body.engine.setLinvel(
      toMetres(length(velocity) > MAX_SPEED ? withLength(velocity, MAX_SPEED) : velocity),
      true,
    );
    if (spin !== undefined) body.engine.setAngvel(spin, true);
    readVelocity(body);
  }

  /** Both a second⁻¹. */
  setDamping(index: number, linear: number, angular: number): void {
    const { engine } = this.body(index);
    engine.setLinearDamping(linear);
    engine.setAngularDamping(angular);
  }

  makeDynamic(index: number): void {
    const body = this.body(index);
    body.dynamic = true;
    body.engine.setBodyType(RAPIER.RigidBodyType.Dynamic, true);
    body.engine.recomputeMassPropertiesFromColliders();
  }

  private body(index: number): Body {
    const body = this.bodies[index];
    if (!body) throw new Error(`Body ${index} is not in the world.`);
    return body;
  }

  private register(record: BodyRecord | null): number {
    const index = this.bodies.length;
    for (const handle of record?.colliders ?? []) {
      this.colliders.set(handle, { body: index, number: this.collidersMade++ });
    }
    this.bodies.push(
      record && {
        ...record,
        engine: this.world.getRigidBody(record.handle),
        velocity: { x: 0, y: 0, spin: 0 },
        beforeStep: { x: 0, y: 0, spin: 0 },
      },
    );
    return index;
  }

  private keyOf({ colliderA, colliderB }: Touch): number {
    const first = this.colliders.get(colliderA)!.number;
    const second = this.colliders.get(colliderB)!.number;
    return Math.min(first, second) * COLLIDER_LIMIT + Math.max(first, second);
  }

  /** One read a body a tick: this tick's result is the next tick's "before". The engine has no speed cap. */
  private readVelocities(): void {
    this.awakeCount = 0;
    for (let index = 0; index < this.bodies.length; index++) {
      const body = this.bodies[index];
      if (!body?.dynamic) continue;
      const velocity = body.beforeStep;
      body.beforeStep = body.velocity;
      body.velocity = velocity;
      if (body.engine.isSleeping()) {
        velocity.x = velocity.y = velocity.spin = 0;
        continue;
      }
      this.awakeCount++;
      readVelocity(body);
      if (velocity.x * velocity.x + velocity.y * velocity.y > OVERSPEED * OVERSPEED) {
        this.setVelocity(index, [velocity.x, velocity.y]);
      }
    }
  }
}

function readVelocity(body: Body): void {
  const { engine, velocity } = body;
  engine.linvel(scratch);
  velocity.x = scratch.x * UNITS_PER_METRE;
  velocity.y = scratch.y * UNITS_PER_METRE;
  velocity.spin = engine.angvel();

  const fast = velocity.x * velocity.x + velocity.y * velocity.y > FAST_SPEED * FAST_SPEED;
  if (body.looksAhead !== (fast ? 'no' : 'while_fast')) return;
  body.looksAhead = fast ? 'while_fast' : 'no';
  engine.setSoftCcdPrediction(fast ? LOOK_AHEAD : 0);
}
