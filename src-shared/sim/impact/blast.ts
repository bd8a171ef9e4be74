import { nearestOnOutline, outlinePoints } from '../../math/outline.ts';
import { edgesOf, segmentsMeet } from '../../math/polygon.ts';
import { toLocal, toWorld } from '../../math/pose.ts';
import { add, cross, distance, mix, subtract, withLength, type Vec } from '../../math/vec.ts';
import type { SimContext } from '../context.ts';
import { UNITS_PER_METRE } from '../constants.ts';
import { cutRopesNear } from '../joints/cutting.ts';
import { throwResponder } from '../response/responders.ts';
import { knock } from '../stickman/knock.ts';
import { damage } from './damage.ts';

/** Damage and push are given at the centre, and fall linearly to zero at the radius. */
export interface Blast {
  /** Units. */
  radius: number;
  /** kg·m/s. */
  damage: number;
  /** kg·m/s. */
  push: number;
}

export const TNT_BLAST: Blast = { radius: 240, damage: 9, push: 14 };

/** Units per second. Keeps light props from being thrown out of sight. */
const MAX_KICK = 1100;

/** The part of a push that acts at the body's nearest point, to make it tumble. All of it would spin it to a blur. */
const TUMBLE = 0.3;

/** A stickman is tall, so a blast pushes him this many times as hard as it pushes a block. */
const STICKMAN_SAIL = 2;

/** Terrain and fixed props stop a blast. */
function isSheltered(sim: SimContext, walls: number[], from: Vec, to: Vec): boolean {
  return walls.some((wall) => {
    const spec = sim.spec(wall);
    // Shorten the ray at both ends, which may lie on a wall that the bodies rest against.
    const start = toLocal(spec, mix(from, to, 0.02));
    const end = toLocal(spec, mix(from, to, 0.98));
    return edgesOf(outlinePoints(spec.outline)).some((edge) => segmentsMeet(edge, [start, end]));
  });
}

function kick(sim: SimContext, body: number, centre: Vec, point: Vec, momentum: number): void {
  const { physics } = sim;
  throwResponder(sim, body, withLength(subtract(physics.position(body), centre), momentum));
  const { inverseMass, inverseInertia } = physics.movement(body);
  if (inverseMass === 0) return;
  const position = physics.position(body);
  const change = withLength(
    subtract(position, centre),
    Math.min(MAX_KICK, momentum * UNITS_PER_METRE * inverseMass),
  );
  const { x, y, spin } = physics.movement(body).velocity;
  const turn = (cross(subtract(point, position), change) / inverseMass) * inverseInertia * TUMBLE;
  physics.setVelocity(body, add([x, y], change), spin + turn);
}

/** Pushes and damages what lies around `source`, among the bodies that may collide with it. */
export function blast(sim: SimContext, source: number, { radius, damage: harm, push }: Blast): void {
  const centre = sim.pose(source).position;
  const { layer } = sim.spec(source);
  const near = sim.living().filter((body) => {
    if (body === source || sim.spec(body).kind === 'limb' || !sim.spec(body).collidesWith.includes(layer))
      return false;
    return distance(sim.physics.position(body), centre) < radius + sim.physics.movement(body).radius;
  });
  const walls = near.filter((body) => sim.spec(body).motion === 'fixed' || sim.spec(body).towed);

  if (harm > 0)
    cutRopesNear(sim, [centre, centre], radius, (point) => isSheltered(sim, walls, centre, point));

  for (const body of near) {
    if (sim.spec(body).motion === 'fixed') continue;
    const pose = sim.pose(body);
    const point = toWorld(pose, nearestOnOutline(sim.spec(body).outline, toLocal(pose, centre)));
    const strength = 1 - distance(point, centre) / radius;
    if (strength <= 0 || isSheltered(sim, walls, centre, point)) continue;
    if (sim.body(body).frozen) sim.release(body);
    kick(sim, body, centre, point, push * strength);
    damage(sim, body, harm * strength);
  }

  if (!sim.spec(source).collidesWith.includes('stickmen')) return;
  for (const man of sim.state.stickmen) {
    const { head, pelvis, nearKnee, shoulder } = man.joints;
    const [point = pelvis] = [head, pelvis, nearKnee].sort(
      (a, b) => distance(a, centre) - distance(b, centre),
    );
    const strength = 1 - distance(point, centre) / radius;
    if (man.mode === 'gone' || strength <= 0 || isSheltered(sim, walls, centre, point)) continue;
    knock(
      sim,
      man,
      { point, momentum: withLength(subtract(shoulder, centre), push * strength * STICKMAN_SAIL) },
      'blast',
    );
  }
}

/** Destroys the body before the blast, so that it cannot set itself off again. */
export function explode(sim: SimContext, body: number, strength: Blast): void {
  const { id, explodes } = sim.spec(body);
  sim.destroy(body, explodes ? 'damage' : 'spent');
  sim.emit(id, { type: 'exploded', point: sim.pose(body).position, radius: strength.radius });
  blast(sim, body, strength);
}

export function burnFuses(sim: SimContext): void {
  const { fuses, tick } = sim.state;
  while (fuses[0] && fuses[0].tick <= tick) {
    const { body } = fuses.shift()!;
    if (sim.isAlive(body)) explode(sim, body, TNT_BLAST);
  }
}
