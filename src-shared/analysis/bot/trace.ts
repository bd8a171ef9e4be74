import { rotate } from '../../math/angle.ts';
import { nearestPoint } from '../../math/polygon.ts';
import { approach } from '../../math/scalar.ts';
import { distance, length, subtract, times, withLength, type Vec } from '../../math/vec.ts';
import type { Shot } from '../../model/scene.ts';
import type { Bird } from '../../model/tuning.ts';
import type { SlingSpec } from '../../sim/body-spec.ts';
import { TICKS_PER_SECOND, toTicks, UNITS_PER_METRE } from '../../sim/constants.ts';
import * as ability from '../../sim/slingshot/abilities.ts';
import { launchVelocity } from '../../sim/slingshot/ballistics.ts';
import type { Projectile } from '../../sim/slingshot/projectile.ts';
import { isRopeWithin, shapeAt, type Piece } from './piece.ts';
import type { Sketch } from './sketch.ts';
import { Tally } from './tally.ts';

/** What the bot sees before a shot. */
export interface Situation {
  sling: SlingSpec;
  gravity: Vec;
  size: Vec;
  bird: Bird;
  sketch: Sketch;
}

export interface Trace {
  /** One objective is worth 1. */
  value: number;
  /** The first loose or watched thing that the shot meets. */
  struck: Piece | null;
  /** When the bird first meets anything. */
  impactTick: number | null;
}

interface Ball {
  projectile: Projectile;
  x: number;
  y: number;
  velocity: Vec;
  /** The estimated probability that the real bird follows this path. */
  trust: number;
  contacts: number;
  turningTo: number | null;
}

const MAX_TICKS = toTicks(6);
const MAX_CONTACTS = 7;

/** A bird that has landed and is slower than this, in units per second, does no more damage. */
const SPENT_SPEED = 150;

/** Units past the level's edges at which a flight is over. */
const MARGIN = 600;

/** A block that does not break is braced by its neighbours, so its mass is multiplied by this. */
const BRACING = 1.4;

/** Multipliers on `trust` for breaking through a piece, bouncing off a wall and bouncing off a loose block. */
const TRUST = { through: 0.88, wall: 0.7, block: 0.75 };

/** The share of its speed along a surface that a bird keeps as it starts to roll. */
const ROLL = 0.75;

/** Flies a shot through a sketch as a ball that bounces and breaks through, and moves nothing that it meets. */
class Tracer {
  private readonly tally: Tally;
  private struck: Piece | null = null;
  private impactTick: number | null = null;

  /** `launch` is the ticks from when the sketch was made to the shot. */
  constructor(
    private readonly situation: Situation,
    private readonly launch: number,
  ) {
    this.tally = new Tally(situation.sketch);
  }

  trace(shot: Shot): Trace {
    const { sling, bird } = this.situation;
    const [x, y] = sling.position;
    const velocity = launchVelocity(sling, shot);
    const ball = { projectile: bird, x, y, velocity, trust: 1, contacts: 0, turningTo: null };
    this.fly(ball, 0, shot.ability_at === null ? null : toTicks(shot.ability_at));
    return { value: this.tally.value, struck: this.struck, impactTick: this.impactTick };
  }

  private fly(ball: Ball, from: number, tapTick: number | null): void {
    const { gravity, size, sketch, bird } = this.situation;
    const { velocity, projectile } = ball;
    const flight = sketch.hasZones ? sketch.flightOf(projectile, this.launch) : null;
    for (let tick = from; tick < MAX_TICKS; tick++) {
      this.tally.now = this.launch + tick;
      if (tick === tapTick && !this.tap(ball, tick)) return;
      if (ball.turningTo !== null)
        velocity[0] = approach(velocity[0], ball.turningTo, ability.RETURN_ACCELERATION / TICKS_PER_SECOND);
      const speed = length(velocity);
      if (ball.x < -MARGIN || ball.x > size[0] + MARGIN || ball.y > size[1] + MARGIN) return;
      if (ball.contacts >= MAX_CONTACTS || (ball.contacts > 0 && speed < SPENT_SPEED)) {
        if (tapTick !== null && tapTick > tick) this.tap(ball, tapTick);
        return;
      }
      const steps = Math.ceil(speed / TICKS_PER_SECOND / projectile.radius) || 1;
      const seconds = 1 / TICKS_PER_SECOND / steps;
      const next = flight?.({ position: [ball.x, ball.y], velocity }, tick);
      const pull = next ? times(subtract(next.velocity, velocity), TICKS_PER_SECOND) : gravity;
      for (let step = 0; step < steps; step++) {
        ball.x += (velocity[0] + (pull[0] * seconds) / 2) * seconds;
        ball.y += (velocity[1] + (pull[1] * seconds) / 2) * seconds;
        velocity[0] += pull[0] * seconds;
        velocity[1] += pull[1] * seconds;
        for (const piece of sketch.near(ball.x, ball.y)) {
          if (!this.meet(ball, piece, tick) || projectile !== ability.EGG) continue;
          return this.tally.blast([ball.x, ball.y], ability.blastOf(bird), ball.trust);
        }
      }
    }
  }

  /** Returns whether the bird flies on. */
  private tap(ball: Ball, tick: number): boolean {
    const { bird } = this.situation;
    const { velocity } = ball;
    if (ball.contacts > 0 && !ability.ABILITIES[bird.ability]?.afterLanding) return true;
    switch (bird.ability) {
      case 'explode':
      case 'inflate':
        this.tally.blast([ball.x, ball.y], ability.blastOf(bird), ball.trust);
        // An inflated bird does little more harm, but it sweeps a wide path.
        if (bird.ability === 'inflate' && this.situation.sketch.pickups.length > 0)
          this.fly({ ...ball, projectile: ability.inflated(bird) }, tick, null);
        return false;
      case 'dash':
        Object.assign(velocity, withLength(velocity, Math.max(bird.speed, length(velocity))));
        break;
      case 'split':
        for (const turn of ability.splitTurns(bird))
          this.fly({ ...ball, velocity: rotate(velocity, turn) }, tick, null);
        break;
      case 'drop':
        this.fly({ ...ball, projectile: ability.EGG, velocity: [0, bird.speed] }, tick, null);
        velocity[1] = -ability.LIFT_SPEED;
        break;
      case 'return':
        ball.turningTo = velocity[0] < 0 ? bird.speed : -bird.speed;
        break;
      case 'none':
    }
    return true;
  }

  /** Returns whether the ball ran into the piece. */
  private meet(ball: Ball, piece: Piece, tick: number): boolean {
    const { x, y, velocity, projectile } = ball;
    const { radius } = projectile;
    const shape = shapeAt(piece, this.launch + tick);
    const { min, max } = shape.bounds;
    if (x < min[0] - radius || x > max[0] + radius || y < min[1] - radius || y > max[1] + radius)
      return false;
    if (this.tally.isSpent(piece)) return false;
    if (piece.kind === 'rope' || piece.kind === 'pickup') {
      const touches =
        piece.kind === 'rope'
          ? isRopeWithin(shape, [x, y], radius)
          : distance(nearestPoint(shape.points, [x, y]), [x, y]) <= radius;
      if (!touches) return false;
      this.struck ??= piece;
      this.tally.take(piece, ball.trust);
      return false;
    }
    if (piece.points.length === 0) {
      if (piece.kind !== 'trigger') return false;
      this.struck ??= piece;
      this.tally.hit(piece, 0, ball.trust);
      return false;
    }

    const [nearX, nearY] = nearestPoint(shape.points, [x, y]);
    const gap = length([nearX - x, nearY - y]);
    if (gap > radius) return false;
    const normal = withLength(gap > 0 ? [nearX - x, nearY - y] : velocity, 1);
    const closing = velocity[0] * normal[0] + velocity[1] * normal[1];
    if (closing <= 0) return false;

    this.impactTick ??= tick;
    if (piece.kind !== 'wall') this.struck ??= piece;
    const area = (Math.PI * radius * radius) / (UNITS_PER_METRE * UNITS_PER_METRE);
    const inverseMass = 1 / (projectile.mass * area);
    const momentum = closing / UNITS_PER_METRE / (inverseMass + piece.inverseMass);
    const bounce = 1 + Math.max(projectile.restitution, piece.restitution);
    if (piece.haul) this.tally.push(piece, times(normal, momentum * bounce), ball.trust);
    const leftOver = this.tally.hit(piece, momentum, ball.trust);
    const broken = this.tally.isSpent(piece);
    const stopped = broken
      ? (momentum - leftOver) * inverseMass * UNITS_PER_METRE
      : (closing * inverseMass) / (inverseMass + piece.inverseMass / BRACING);
    const lost = stopped * bounce;
    // A block that gives way is out of the bird's path from here on.
    if (lost < closing && piece.inverseMass > 0) this.tally.shove(piece);
    const roll = broken || ball.contacts > 0 ? 1 : ROLL;
    for (const axis of [0, 1] as const) {
      const into = normal[axis] * closing;
      velocity[axis] = (velocity[axis] - into) * roll + into - normal[axis] * lost;
    }
    ball.trust *= broken ? TRUST.through : piece.inverseMass === 0 ? TRUST.wall : TRUST.block;
    ball.contacts++;
    ball.turningTo = null;
    return true;
  }
}

/** A guess at what a shot does, with no physics engine. It only decides which shots are worth playing. */
export function traceShot(situation: Situation, shot: Shot): Trace {
  return new Tracer(situation, situation.sketch.ticksTo(shot)).trace(shot);
}
