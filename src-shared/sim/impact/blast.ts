import { nearestOnOutline, outlinePoints } from '../../math/outline.ts';
import { edgesOf, segmentsMeet } from '../../math/polygon.ts';
import { toLocal, toWorld } from '../../math/pose.ts';
import { add, cross, distance, mix, subtract, withLength, type Vec } from '../../math/vec.ts';
import type { Arena } from '../arena.ts';
import { UNITS_PER_METRE } from '../constants.ts';
import { throwResponder } from '../response/responders.ts';
import { knock } from '../stickman/knock.ts';
import { damage } from './damage.ts';

/** Each effect is given at the centre, and falls linearly to nothing at the radius. */
export interface Blast {
  /** Units. */
  radius: number;
  /** kg·m/s. */
  damage: number;
  /** kg·m/s. */
  push: number;
}

export const TNT_BLAST: Blast = { radius: 240, damage: 9, push: 14 };

/** Units a second. Keeps light props from being thrown out of sight. */
const MAX_KICK = 1100;

/** A push acts partly at the nearest point, which tumbles a body; all of it there would make a blur. */
const TUMBLE = 0.3;

/** A stickman stands tall, and catches this many times the push that a block does. */
const STICKMAN_SAIL = 2;

/** Terrain and fixed props stop a blast. */
function isSheltered(arena: Arena, walls: number[], from: Vec, to: Vec): boolean {
  return walls.some((wall) => {
    const spec = arena.spec(wall);
    // Both ends are drawn in, because they may lie on the wall that the bodies rest against.
    const start = toLocal(spec, mix(from, to, 0.02));
    const end = toLocal(spec, mix(from, to, 0.98));
    return edgesOf(outlinePoints(spec.outline)).some((edge) => segmentsMeet(edge, [start, end]));
  });
}

function kick(arena: Arena, body: number, centre: Vec, point: Vec, momentum: number): void {
  const { physics } = arena;
  throwResponder(arena, body, withLength(subtract(physics.position(body), centre), momentum));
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
export function blast(arena: Arena, source: number, { radius, damage: harm, push }: Blast): void {
  const centre = arena.pose(source).position;
  const { layer } = arena.spec(source);
  const near = arena.living().filter((body) => {
    if (body === source || arena.spec(body).kind === 'limb' || !arena.spec(body).collidesWith.includes(layer))
      return false;
    return distance(arena.physics.position(body), centre) < radius + arena.physics.movement(body).radius;
  });
  const walls = near.filter((body) => arena.spec(body).motion === 'fixed' || arena.spec(body).towed);

  for (const body of near) {
    if (arena.spec(body).motion === 'fixed') continue;
    const pose = arena.pose(body);
    const point = toWorld(pose, nearestOnOutline(arena.spec(body).outline, toLocal(pose, centre)));
    const strength = 1 - distance(point, centre) / radius;
    if (strength <= 0 || isSheltered(arena, walls, centre, point)) continue;
    if (arena.body(body).frozen) arena.release(body);
    kick(arena, body, centre, point, push * strength);
    damage(arena, body, harm * strength);
  }

  if (!arena.spec(source).collidesWith.includes('stickmen')) return;
  for (const man of arena.state.stickmen) {
    const { head, pelvis, nearKnee, shoulder } = man.joints;
    const [point = pelvis] = [head, pelvis, nearKnee].sort(
      (a, b) => distance(a, centre) - distance(b, centre),
    );
    const strength = 1 - distance(point, centre) / radius;
    if (man.mode === 'gone' || strength <= 0 || isSheltered(arena, walls, centre, point)) continue;
    knock(
      arena,
      man,
      { point, momentum: withLength(subtract(shoulder, centre), push * strength * STICKMAN_SAIL) },
      'blast',
    );
  }
}

/** The body goes first, so that it cannot set itself off again. */
export function explode(arena: Arena, body: number, strength: Blast): void {
  const { id, explodes } = arena.spec(body);
  arena.destroy(body, explodes ? 'damage' : 'spent');
  arena.emit(id, { type: 'exploded', point: arena.pose(body).position, radius: strength.radius });
  blast(arena, body, strength);
}

export function burnFuses(arena: Arena): void {
  const { fuses, tick } = arena.state;
  while (fuses[0] && fuses[0].tick <= tick) {
    const { body } = fuses.shift()!;
    if (arena.isAlive(body)) explode(arena, body, TNT_BLAST);
  }
}
