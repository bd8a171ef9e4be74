import { rotate, toDegrees } from '../../math/angle.ts';
import { boundsOverlap, grow } from '../../math/bounds.ts';
import { outlinePoints } from '../../math/outline.ts';
import { add, cross, subtract, times, type Vec } from '../../math/vec.ts';
import { massPropertiesOf } from '../body-spec.ts';
import { TICKS_PER_SECOND } from '../constants.ts';
import type { SimContext } from '../context.ts';
import { velocityAt } from '../physics/movement.ts';
import type { Wrench } from '../physics/wrench.ts';
import { newSwitch } from '../switch.ts';
import { pushOfZones } from './push.ts';
import type { ZoneView } from './spec.ts';

/** Seconds. The push is taken halfway through the coming step, which keeps a bobbing float from gaining energy. */
const AHEAD = 0.5 / TICKS_PER_SECOND;

export function startZones({ blueprint, state }: SimContext): void {
  state.zones = blueprint.zones.map(({ startsOff }) => newSwitch(!startsOff));
}

export function zonesNow({ blueprint, state }: SimContext): ZoneView[] {
  return blueprint.zones.map((spec, zone) => ({
    spec,
    on: state.zones[zone]!.on,
    sign: state.zones[zone]!.sign,
  }));
}

/** A quick test by the body's bounding circle. It is only for a dynamic body. */
export function isNearZone(sim: SimContext, body: number, { spec }: Pick<ZoneView, 'spec'>): boolean {
  const {
    poseAfterStep: { position },
    radius,
    velocity,
  } = sim.physics.movement(body);
  const travel = (Math.abs(velocity.x) + Math.abs(velocity.y)) * AHEAD;
  return boundsOverlap(grow({ min: position, max: position }, radius + travel), spec.bounds);
}

export function isAfloat(sim: SimContext, body: number, zones: ZoneView[]): boolean {
  if (!sim.physics.movement(body).dynamic) return false;
  return zones.some((zone) => zone.on && zone.spec.water && isNearZone(sim, body, zone));
}

/** The push of the zones on a dynamic body, about the centre of mass of all that is welded to it. */
export function zonePushOn(sim: SimContext, body: number, zones: ZoneView[]): Wrench | null {
  const near = zones.filter((zone) => zone.on && isNearZone(sim, body, zone));
  if (near.length === 0) return null;
  const spec = sim.spec(body);
  const { velocity: whole, centreOfMass, radius } = sim.physics.movement(body);
  const pose = sim.pose(body);
  const { area, centroid, mass } = massPropertiesOf(spec);
  const arm = rotate(subtract(centroid, centreOfMass), pose.rotation);
  const [velocity, spin] = [velocityAt(whole, arm), whole.spin];
  const centre = add(add(pose.position, rotate(centroid, pose.rotation)), times(velocity, AHEAD));
  // A ball's outline is left unturned, or its corners would make it seek an angle.
  const [cos, sin] = rotate(
    [1, 0],
    spec.outline.type === 'circle' ? 0 : pose.rotation + toDegrees(spin * AHEAD),
  );
  const points = outlinePoints(spec.outline).map((point): Vec => {
    const [across, down] = subtract(point, centroid);
    return [across * cos - down * sin, across * sin + down * cos];
  });
  const push = pushOfZones(
    near,
    { centre, points, radius, area, mass, velocity, spin },
    sim.blueprint.gravity,
  );
  return push && { force: push.force, torque: push.torque + cross(arm, push.force) };
}

/** Call when a rule has changed a zone, since what sleeps in it keeps the push that it last had. */
export function wakeZone(sim: SimContext, zone: number): void {
  const spec = sim.blueprint.zones[zone]!;
  for (const body of sim.living()) {
    if (sim.physics.movement(body).dynamic && isNearZone(sim, body, { spec })) sim.physics.wake(body);
  }
}
