import type { DriveEffect } from '../../model/rules.ts';
import type { SimContext } from '../context.ts';
import { breakJoint, noteChange } from '../joints/machines.ts';
import { throwSwitch, type Switch } from '../switch.ts';
import { wakeZone } from '../zones/zones.ts';

function indexOf(specs: { id: string }[], id: string): number {
  return specs.findIndex((spec) => spec.id === id);
}

export function cutJoint(sim: SimContext, id: string): void {
  const joint = indexOf(sim.blueprint.joints, id);
  if (joint >= 0) breakJoint(sim, joint, 'rule');
}

/** Starts, stops or reverses the motor, the mover or the zone with this id. Anything else is left alone. */
export function switchDrive(sim: SimContext, id: string, effect: DriveEffect): void {
  const { blueprint, state } = sim;
  const change = (drive: Switch | undefined): boolean => {
    if (!drive || !throwSwitch(drive, effect, state.tick)) return false;
    sim.emit(id, { type: 'switched', on: drive.on, sign: drive.sign });
    return true;
  };
  const [joint, zone] = [indexOf(blueprint.joints, id), indexOf(blueprint.zones, id)];
  const hasMotor = blueprint.joints[joint]?.motor && !state.joints[joint]!.broken;
  if (hasMotor && change(state.joints[joint]!.motor)) noteChange(sim, joint);
  if (change(state.zones[zone])) wakeZone(sim, zone);
  change(state.movers[indexOf(blueprint.movers, id)]);
}
