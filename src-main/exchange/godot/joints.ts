import { direction, heading, toRadians } from '../../../src-shared/math/angle.ts';
import { toLocal, toWorld, type Pose } from '../../../src-shared/math/pose.ts';
import { add, distance, mix, subtract, times, withLength, type Vec } from '../../../src-shared/math/vec.ts';
import { spansTwoPoints, WORLD_FRAME } from '../../../src-shared/model/joints.ts';
import { UNITS_PER_METRE } from '../../../src-shared/sim/constants.ts';
import type { BakedBody, BakedJoint, BakedLevel } from '../baked/format.ts';
import { groupsOf, metadata, script, SOLVER_ITERATIONS } from './parts.ts';
import { colour, nodePath, real, vector, vectors, type Properties, type SceneFile } from './tscn.ts';

/** Units. A weld is two pins this far to each side, and a slider two grooves. */
const SPREAD = 40;

/** Units each way along a slider with no limits. */
const ENDLESS = 10_000;

/** Units from a wheel to where its spring is fixed, which is also the most that it can travel. */
const STRUT = 400;

/** The share of the lighter end's mass that a rod or a rope has. Godot's solver stretches a lighter one. */
const LINK_SHARE = 0.1;

/** The share of a joint's error that is put right in a tick. At Godot's usual 0.2, a loaded bridge bounces. */
const BIAS = 0.03;

/** A groove and a spring run along their own y. */
function along(position: Vec, degrees: number): Properties {
  return { position: vector(position), rotation: real(toRadians(degrees - 90)) };
}

/** Builds one joint from Godot's three: the pin, the groove and the spring. */
class JointNodes {
  private readonly from: Vec;
  private readonly to: Vec;
  private readonly frame: Pose;
  private readonly path: string;

  /** `paths` lead from the level to the nodes of the two ends. */
  constructor(
    private readonly scene: SceneFile,
    level: BakedLevel,
    private readonly joint: BakedJoint,
    private readonly ends: [a: BakedBody, b: BakedBody | undefined],
    private readonly paths: [a: string, b: string],
  ) {
    this.frame = ends[1] ?? WORLD_FRAME;
    this.from = toWorld(ends[0], joint.anchor_a);
    this.to = toWorld(this.frame, joint.anchor_b);
    const properties = { ...this.scripted(), ...metadata(joint) };
    this.path = scene.add('Joints', joint.name ?? joint.id, 'Node2D', properties, groupsOf(joint, level));
  }

  build(): void {
    const { from, to, joint } = this;
    const axis = joint.axis + this.frame.rotation;
    const past = (units: number): Vec => add(from, times(direction(axis), units));
    switch (joint.kind) {
      case 'hinge':
        return this.native('Pin', 'PinJoint2D', { position: vector(from) });
      case 'weld':
        for (const side of [-SPREAD, SPREAD])
          this.native('Pin', 'PinJoint2D', { position: vector(past(side)) });
        return;
      case 'slider': {
        const [least, most] = joint.limits ?? [-ENDLESS, ENDLESS];
        for (const side of [-SPREAD, SPREAD])
          this.groove(along(past(side + least), axis), most - least, -least);
        return;
      }
      case 'wheel':
        this.groove(along(past(-STRUT), axis), 2 * STRUT, STRUT);
        // A settled wheel has sunk from where its spring is at rest.
        return this.spring(past(-STRUT), STRUT - toLocal({ position: to, rotation: axis }, from)[0]);
      case 'spring':
        return this.spring(to, joint.length);
      case 'rod':
      case 'rope':
        return this.link();
    }
  }

  /** The script is for what Godot's joints lack: a motor with a strength, a hinge's limits, and a line to see. */
  private scripted(): Properties {
    const { kind, motor, limits, anchor_a, anchor_b, axis } = this.joint;
    const isSlider = kind === 'slider';
    const turnLimits = kind === 'hinge' && limits;
    if (!motor && !turnLimits && !spansTwoPoints(kind)) return {};
    return {
      ...script(this.scene, 'joint'),
      path_a: nodePath(`../../${this.paths[0]}`),
      path_b: nodePath(`../../${this.paths[1]}`),
      anchor_a: vector(anchor_a),
      anchor_b: vector(anchor_b),
      slide_axis: isSlider ? vector(direction(axis)) : undefined,
      limits: turnLimits ? vector([toRadians(limits[0]), toRadians(limits[1])]) : undefined,
      ...(motor && {
        motor_on: !motor.starts_off,
        motor_speed: real(isSlider ? motor.speed : toRadians(motor.speed)),
        motor_strength: real(motor.strength * UNITS_PER_METRE ** (isSlider ? 1 : 2)),
      }),
    };
  }

  private native(
    name: string,
    type: string,
    properties: Properties,
    between = this.paths.toReversed(),
  ): void {
    const [first, second] = between.map((path) => nodePath(`../../../${path}`));
    const ends = { node_a: first, node_b: second, disable_collision: this.joint.collide ? false : undefined };
    this.scene.add(this.path, name, type, { ...properties, ...ends, bias: real(BIAS) });
  }

  private groove(pose: Properties, length: number, offset: number, between?: string[]): void {
    const settings = { length: real(Math.max(length, 0.01)), initial_offset: real(offset) };
    this.native('Groove', 'GrooveJoint2D', { ...pose, ...settings }, between);
  }

  private line(): void {
    const look = { width: real(4), default_color: colour(0.42, 0.31, 0.2), antialiased: true };
    this.scene.add(this.path, 'Line', 'Line2D', { points: vectors([this.from, this.to]), ...look });
  }

  private spring(start: Vec, restLength: number): void {
    const { stiffness, damping } = this.joint.spring!;
    if (this.joint.kind === 'spring') this.line();
    this.native('Spring', 'DampedSpringJoint2D', {
      ...along(start, heading(subtract(this.from, start))),
      length: real(distance(start, this.from)),
      // Godot takes 0 to mean the length as placed.
      rest_length: real(Math.max(restLength, 0.01)),
      stiffness: real(stiffness),
      // Godot applies it afresh in every second iteration of its solver.
      damping: real(damping / (SOLVER_ITERATIONS / 2)),
    });
  }

  /** A light bar, pinned at one end. A rod's other end is pinned too, and a rope's slides along it. */
  private link(): void {
    const { from, to, joint } = this;
    const masses = this.ends.flatMap((end) => (end?.motion === 'dynamic' ? end.mass : []));
    const mass = LINK_SHARE * (masses.length > 0 ? Math.min(...masses) : 1);
    const reach = distance(from, to);
    const bar = this.scene.add(this.path, 'Link', 'RigidBody2D', {
      position: vector(mix(to, add(to, withLength(subtract(from, to), joint.length)), 0.5)),
      collision_layer: 0,
      collision_mask: 0,
      mass: real(mass),
      inertia: real((mass * Math.max(joint.length, SPREAD) ** 2) / 4),
      gravity_scale: real(0),
    });
    this.line();
    this.native('Pin', 'PinJoint2D', { position: vector(to) }, [this.paths[1], bar]);
    if (joint.kind === 'rod')
      this.native('Pin', 'PinJoint2D', { position: vector(from) }, [bar, this.paths[0]]);
    else {
      // The groove runs both ways from the pin, since a slack rope's end may pass that point.
      const degrees = heading(subtract(from, to));
      const start = subtract(to, times(direction(degrees), joint.length));
      this.groove(along(start, degrees), 2 * joint.length, joint.length + reach, [bar, this.paths[0]]);
    }
  }
}

/** `paths` has each body's node, by its id. */
export function addJoints(scene: SceneFile, level: BakedLevel, paths: Map<string, string>, z: number): void {
  if (level.joints.length === 0) return;
  const bodies = new Map<string | null, BakedBody>(level.bodies.map((body) => [body.id, body]));
  const world = scene.add('.', 'World', 'StaticBody2D', { collision_layer: 0, collision_mask: 0 });
  scene.add('.', 'Joints', 'Node2D', { z_index: z });
  for (const joint of level.joints) {
    const { a, b } = joint;
    const ends: [string, string] = [paths.get(a)!, b === null ? world : paths.get(b)!];
    new JointNodes(scene, level, joint, [bodies.get(a)!, bodies.get(b)], ends).build();
  }
}
