import type { Pose } from '../math/pose.ts';
import type { Blueprint } from './blueprint.ts';
import type { BodySpec } from './body-spec.ts';
import type { DestroyedBy, Happening, RunEvent } from './events.ts';
import { stickmanIndex, type ContactOwner } from './contact-owners.ts';
import type { BodyDef } from './physics/body-def.ts';
import type { PhysicsWorld } from './physics/world.ts';
import type { BodyState, RunOptions, RunState } from './state.ts';
import type { StickmanState } from './stickman/state.ts';

const BODY_TYPES: Record<BodySpec['motion'], BodyDef['type']> = {
  fixed: 'fixed',
  start_still: 'fixed',
  moving: 'dynamic',
  kinematic: 'kinematic',
};

/** The state that a run's systems share: its bodies, by index, and its events. */
export class SimContext {
  /** Called for each body just before it is removed. */
  onRemove: (body: number) => void = () => {};
  private events: RunEvent[] = [];
  private ownersById: Map<string, ContactOwner> | undefined;

  constructor(
    readonly blueprint: Blueprint,
    readonly options: RunOptions,
    readonly physics: PhysicsWorld,
    readonly state: RunState,
  ) {}

  spec(body: number): BodySpec {
    const { bodies } = this.blueprint;
    return body < bodies.length ? bodies[body]! : this.state.spawned[body - bodies.length]!;
  }

  body(body: number): BodyState {
    return this.state.bodies[body]!;
  }

  isAlive(body: number): boolean {
    return this.body(body).gone === null;
  }

  living(): number[] {
    return [...this.state.bodies.keys()].filter((body) => this.isAlive(body));
  }

  stickman(owner: ContactOwner): StickmanState | undefined {
    const index = stickmanIndex(owner);
    return index < 0 ? undefined : this.state.stickmen[index];
  }

  idOf(owner: ContactOwner): string {
    return (this.stickman(owner) ?? this.spec(owner)).id;
  }

  /** Finds one of the level's own objects. Spawned bodies, such as birds, are not included. */
  ownerWithId(id: string): ContactOwner | undefined {
    this.ownersById ??= new Map([
      ...this.blueprint.bodies.map((spec, body) => [spec.id, body] as const),
      ...this.state.stickmen.map((man) => [man.id, man.owner] as const),
    ]);
    return this.ownersById.get(id);
  }

  /** The body itself, or for a ragdoll part, its stickman. */
  ownerOf(body: number): ContactOwner {
    if (body < this.blueprint.bodies.length || this.stickman(body)) return body;
    const { kind, id } = this.spec(body);
    return kind === 'limb' ? this.ownerWithId(id)! : body;
  }

  /** For a body that has been removed, returns its last pose. */
  pose(body: number): Pose {
    return this.body(body).gone?.pose ?? this.physics.pose(body);
  }

  defOf(spec: BodySpec): BodyDef {
    return {
      position: spec.position,
      rotation: spec.rotation,
      outline: spec.outline,
      type: BODY_TYPES[spec.motion],
      density: spec.substance.mass,
      friction: spec.substance.friction,
      restitution: spec.substance.restitution,
      layer: spec.layer,
      collidesWith: spec.collidesWith,
      fast: spec.layer === 'birds',
      canSleep: this.options.sleeping,
      canTurn: this.options.rolling || spec.outline.type !== 'circle',
      gravity: this.blueprint.fields.get(spec.id),
    };
  }

  add(spec: BodySpec): number {
    const body = this.physics.add(this.defOf(spec));
    if (body >= this.blueprint.bodies.length) this.state.spawned.push(spec);
    this.state.bodies.push({ health: 1, frozen: spec.motion === 'start_still', gone: null });
    return body;
  }

  /** Takes a body out of the world, with no event and no score. */
  remove(body: number, by: DestroyedBy): void {
    this.onRemove(body);
    this.body(body).gone = { by, pose: this.physics.pose(body) };
    this.physics.remove(body);
  }

  /** `reward` takes the place of the body's own points. */
  destroy(body: number, by: DestroyedBy, reward?: number): void {
    const { id, kind, layer, substance } = this.spec(body);
    this.remove(body, by);
    const pose = this.pose(body);
    if (layer === 'birds') {
      this.emit(id, { type: 'vanished', by, point: pose.position });
      return;
    }
    const points = reward ?? (kind === 'pig' || by === 'damage' ? substance.points : 0);
    if (this.state.outcome === null) this.state.score += points;
    this.emit(id, { type: 'destroyed', by, point: pose.position, points });
  }

  /** Lets a start-still prop move, with all that is welded to it. */
  release(body: number): void {
    this.physics.makeDynamic(body);
    for (const part of this.physics.partsWith(body)) {
      this.body(part).frozen = false;
      this.emit(this.spec(part).id, { type: 'released' });
    }
  }

  emit(id: string, happening: Happening): void {
    this.events.push({ tick: this.state.tick, id, ...happening });
  }

  get eventsSoFar(): readonly RunEvent[] {
    return this.events;
  }

  takeEvents(): RunEvent[] {
    const events = this.events;
    this.events = [];
    return events;
  }
}
