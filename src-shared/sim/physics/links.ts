import RAPIER from '@dimforge/rapier2d-deterministic-compat';
import { toRadians } from '../../math/angle.ts';
import { toWorld } from '../../math/pose.ts';
import type { Vec } from '../../math/vec.ts';
import { UNITS_PER_METRE } from '../constants.ts';
import type { Body } from './body.ts';
import { toMetres } from './engine.ts';

/** A point and a direction, in degrees, in a body's frame. A null body is the world. */
export interface LinkEnd {
  body: number | null;
  anchor: Vec;
  angle: number;
}

/**
 * One constraint of the engine. A `pin` has limits on the turn of its second end's direction from its first's, in
 * degrees, and a `rail` has them on the travel along those directions, in units. A spring is in N/m and N·s/m.
 */
export type LinkDef = { first: LinkEnd; second: LinkEnd; collide: boolean } & (
  | { type: 'fixed' }
  | { type: 'pin' | 'rail'; limits: Vec | null }
  | { type: 'rope'; length: number }
  | { type: 'spring'; length: number; stiffness: number; damping: number }
);

/** So high a gain that only its strength limits a motor, and a stopped one holds like a brake. */
const MOTOR_GAIN = 1e6;

type RawJoints = RAPIER.ImpulseJointSet['raw'];
type RawAxis = Parameters<RawJoints['jointSetLimits']>[1];

/** The binding does not export the enum that its raw calls take. */
const AXES = { slide: 0 as RawAxis, turn: 2 as RawAxis };

function describe(def: LinkDef, first: RAPIER.Vector, second: RAPIER.Vector): RAPIER.JointData {
  switch (def.type) {
    case 'fixed':
      return RAPIER.JointData.fixed(first, 0, second, 0);
    case 'pin':
      return RAPIER.JointData.revolute(first, second);
    case 'rail':
      return RAPIER.JointData.prismatic(first, second, { x: 1, y: 0 });
    case 'rope':
      return RAPIER.JointData.rope(def.length / UNITS_PER_METRE, first, second);
    case 'spring':
      return RAPIER.JointData.spring(def.length / UNITS_PER_METRE, def.stiffness, def.damping, first, second);
  }
}

/** The engine's joints, by handle. The binding sets no frames and gives a spring no motor, so this uses its raw calls. */
export class Links {
  /** The handle of the body that stands for the world. It is made when first needed. */
  ground: number | null = null;

  constructor(
    private readonly world: RAPIER.World,
    private readonly bodyAt: (index: number) => Body,
  ) {}

  add(def: LinkDef): number {
    const [first, second] = [this.place(def.first), this.place(def.second)];
    const data = describe(def, first.anchor, second.anchor);
    const joint = this.world.createImpulseJoint(data, first.engine, second.engine, true);
    const { handle } = joint;
    const { raw } = this.world.impulseJoints;
    joint.setContactsEnabled(def.collide);
    for (const [end, set] of [
      [first, 'jointSetFrameX1'],
      [second, 'jointSetFrameX2'],
    ] as const) {
      const rotation = RAPIER.RotationOps.intoRaw(end.radians);
      raw[set](handle, rotation);
      rotation.free();
    }
    if (def.type === 'pin' && def.limits)
      raw.jointSetLimits(handle, AXES.turn, toRadians(def.limits[0]), toRadians(def.limits[1]));
    if (def.type === 'rail' && def.limits)
      raw.jointSetLimits(
        handle,
        AXES.slide,
        def.limits[0] / UNITS_PER_METRE,
        def.limits[1] / UNITS_PER_METRE,
      );
    return handle;
  }

  /** Call before either of its bodies is removed, since the engine then drops the joint and reuses its handle. */
  remove(handle: number): void {
    this.world.removeImpulseJoint(this.world.getImpulseJoint(handle), true);
  }

  /** `speed` is in degrees or units a second, and `strength` in N·m or N. */
  drive(handle: number, axis: keyof typeof AXES, speed: number, strength: number): void {
    const { raw } = this.world.impulseJoints;
    const target = axis === 'turn' ? toRadians(speed) : speed / UNITS_PER_METRE;
    raw.jointConfigureMotorVelocity(handle, AXES[axis], target, MOTOR_GAIN);
    raw.jointSetMotorMaxForce(handle, AXES[axis], strength);
  }

  private place({ body, anchor, angle }: LinkEnd): {
    engine: RAPIER.RigidBody;
    anchor: RAPIER.Vector;
    radians: number;
  } {
    if (body === null) {
      this.ground ??= this.world.createRigidBody(RAPIER.RigidBodyDesc.fixed()).handle;
      return {
        engine: this.world.getRigidBody(this.ground),
        anchor: toMetres(anchor),
        radians: toRadians(angle),
      };
    }
    const {
      engine,
      record: { offset },
    } = this.bodyAt(body);
    return {
      engine,
      anchor: toMetres(offset ? toWorld(offset, anchor) : anchor),
      radians: toRadians(angle + (offset?.rotation ?? 0)),
    };
  }
}
