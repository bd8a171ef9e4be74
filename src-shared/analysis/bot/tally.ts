import { edgesOf, segmentsMeet } from '../../math/polygon.ts';
import { distance, mix, subtract, withLength, type Vec } from '../../math/vec.ts';
import { TNT_BLAST, type Blast } from '../../sim/impact/blast.ts';
import { valueOfPush } from './goal-pieces.ts';
import { isRopeWithin, shapeAt, type Piece } from './piece.ts';
import type { Sketch } from './sketch.ts';

/** The momentum, in kg·m/s, that is assumed always to knock a block over. */
const TOPPLING_HIT = 10;

/** The fraction of a blast's push that becomes damage when the target that it throws hits something. */
const THROWN = 0.3;

/** A wounded target counts for at most this share of a destroyed one. */
const WOUND = 0.45;

/** Adds up the damage that one shot is expected to do in a sketch. */
export class Tally {
  /** One objective is worth 1. */
  value = 0;
  /** The moment that the shot has got to, in ticks from when the sketch was made. */
  now = 0;
  private readonly harm = new Map<Piece, number>();
  private readonly spent = new Set<Piece>();
  private readonly jolted = new Set<Piece>();

  constructor(private readonly sketch: Sketch) {}

  /** True for a piece that is broken or knocked aside, and for a watched area that has been entered. */
  isSpent(piece: Piece): boolean {
    return this.spent.has(piece);
  }

  shove(piece: Piece): void {
    if (piece.kind === 'block') this.spent.add(piece);
  }

  /** Cuts a rope or collects a pickup. */
  take(piece: Piece, trust: number): void {
    this.spent.add(piece);
    this.value += trust * piece.worth;
  }

  /** Call it before `hit`. Only the first push counts, since the sketch does not know where that leaves the piece. */
  push(piece: Piece, impulse: Vec, trust: number): void {
    if (piece.haul && !this.jolted.has(piece)) this.value += trust * valueOfPush(piece, piece.haul, impulse);
  }

  /** `trust` is the probability that the hit happens. Returns the momentum left over if the piece breaks. */
  hit(piece: Piece, momentum: number, trust: number): number {
    if (!this.jolted.has(piece)) {
      this.jolted.add(piece);
      // One blow shakes a whole structure, so each further block adds less.
      this.value += (trust * piece.stake * Math.min(1, momentum / TOPPLING_HIT)) / this.jolted.size;
      if (piece.kind === 'trigger') this.value += trust * piece.worth;
    }
    if (piece.points.length === 0 && piece.kind === 'trigger') this.spent.add(piece);
    const amount = momentum - piece.threshold;
    if (amount <= 0 || this.spent.has(piece)) return 0;
    const left = piece.hitPoints - (this.harm.get(piece) ?? 0);
    const prize = piece.inGoal || piece.kind === 'block' ? trust * piece.worth : 0;
    if (amount < left) {
      this.harm.set(piece, piece.hitPoints - left + amount);
      this.value += (prize * WOUND * amount) / piece.hitPoints;
      return 0;
    }
    this.spent.add(piece);
    if (piece.kind === 'explosive') {
      this.value += prize;
      this.blast(shapeAt(piece, this.now).position, TNT_BLAST, trust);
      return 0;
    }
    this.value += prize * (1 - WOUND * (1 - left / piece.hitPoints));
    return amount - left;
  }

  blast(centre: Vec, { radius, damage, push }: Blast, trust: number): void {
    const near = this.sketch.pieces.filter((piece) => {
      const { min, max } = shapeAt(piece, this.now).bounds;
      return (
        centre[0] > min[0] - radius &&
        centre[0] < max[0] + radius &&
        centre[1] > min[1] - radius &&
        centre[1] < max[1] + radius
      );
    });
    const walls = near.filter(({ kind }) => kind === 'wall');
    for (const piece of near) {
      if (this.spent.has(piece)) continue;
      const shape = shapeAt(piece, this.now);
      const cuts = piece.kind === 'rope' && damage > 0 && isRopeWithin(shape, centre, radius);
      if (cuts && !isSheltered(walls, centre, shape.position)) this.take(piece, trust);
      const strength = 1 - Math.max(0, distance(shape.position, centre) - piece.radius) / radius;
      if (strength <= 0 || piece.inverseMass === 0) continue;
      if (piece.kind !== 'block' && isSheltered(walls, centre, shape.position)) continue;
      if (piece.haul) this.push(piece, withLength(subtract(shape.position, centre), strength * push), trust);
      this.hit(piece, strength * (damage + THROWN * push), trust);
    }
  }
}

function isSheltered(walls: Piece[], from: Vec, to: Vec): boolean {
  const start = mix(from, to, 0.02);
  return walls.some(({ points }) => edgesOf(points).some((edge) => segmentsMeet(edge, [start, to])));
}
