import { boundsOf, grow, sizeOf, unite, type Bounds } from '../../math/bounds.ts';
import { outlineArea, reachOf } from '../../math/outline.ts';
import { clamp } from '../../math/scalar.ts';
import { distance, type Vec } from '../../math/vec.ts';
import { worldPoints } from '../../model/geometry.ts';
import type { BodySpec } from '../../sim/body-spec.ts';
import { UNITS_PER_METRE } from '../../sim/constants.ts';
import { changesRun } from '../../sim/rules/spec.ts';
import type { BodyView, Run } from '../../sim/run.ts';

/** A body, or an area that a rule watches, as it is before a shot. */
export interface Piece {
  /** A `trigger` is something that a rule watches. */
  kind: 'pig' | 'explosive' | 'trigger' | 'block' | 'wall';
  position: Vec;
  /** Its outline in the world. Empty for what a bird flies through. */
  points: Vec[];
  bounds: Bounds;
  radius: number;
  inverseMass: number;
  restitution: number;
  /** In kg·m/s: the momentum that a hit must exceed to damage it, and the damage that it can still take. */
  threshold: number;
  hitPoints: number;
  /** The value of destroying or triggering it, where killing one pig is worth 1. */
  worth: number;
  /** The value of knocking it over, based on the pigs that it holds up or may fall on. */
  stake: number;
}

/** An upper bound on any bird's radius, in units. */
const BIRD_RADIUS = 36;

const GRID = { leastCell: 48, mostCells: 96 };

/** A block further than this many units from a pig is assumed not to affect it. */
const NEIGHBOURHOOD = 240;

/** Every loose block has some value, since hitting it may start something that the sketch cannot predict. */
const LEAST_STAKE = 0.01;

const NOTHING: Piece[] = [];

function kindOf({ kind, explodes, motion }: BodySpec): Piece['kind'] {
  if (kind === 'pig') return 'pig';
  if (motion === 'fixed') return 'wall';
  return explodes ? 'explosive' : 'block';
}

function pieceOf({ spec, position, rotation, health }: BodyView, worth: number, watched: boolean): Piece {
  const { outline, substance, motion, breaks, explodes } = spec;
  const points = worldPoints({ outline, position, rotation });
  const mass = (substance.mass * outlineArea(outline)) / (UNITS_PER_METRE * UNITS_PER_METRE);
  const kind = kindOf(spec);
  return {
    kind: watched && (kind === 'block' || kind === 'wall') ? 'trigger' : kind,
    position,
    points: spec.collidesWith.includes('birds') ? points : [],
    bounds: boundsOf(points),
    radius: reachOf(outline),
    inverseMass: motion === 'fixed' || motion === 'kinematic' ? 0 : 1 / mass,
    restitution: substance.restitution,
    threshold: breaks ? substance.damage_threshold : Infinity,
    hitPoints: explodes ? 0 : substance.hit_points * health,
    worth,
    stake: 0,
  };
}

function watchedPlace(bounds: Bounds): Piece {
  const [width, height] = sizeOf(bounds);
  return {
    kind: 'trigger',
    position: [bounds.min[0] + width / 2, bounds.min[1] + height / 2],
    points: [],
    bounds,
    radius: Math.max(width, height) / 2,
    inverseMass: 0,
    restitution: 0,
    threshold: Infinity,
    hitPoints: 0,
    worth: 1,
    stake: 0,
  };
}

/** The value of toppling `block` as a threat to `prize`. A block underneath it counts most, as a likely support. */
function stakeIn(prize: Piece, block: Piece): number {
  const aside = Math.max(0, block.bounds.min[0] - prize.position[0], prize.position[0] - block.bounds.max[0]);
  const beneath = block.position[1] > prize.position[1];
  const away = beneath ? aside * 1.5 : Math.max(0, distance(block.position, prize.position) - block.radius);
  return Math.max(0, 1 - away / NEIGHBOURHOOD) * (beneath ? 0.2 : 0.12);
}

/** A static snapshot of a run's geometry. Thousands of flights can be traced in it for the cost of one real shot. */
export class Sketch {
  readonly pieces: Piece[];
  readonly prizes: Piece[];
  private readonly cells: Piece[][] = [];
  private readonly area: Bounds;
  private readonly cell: number;
  private readonly columns: number;

  /** `pigWorth` is indexed by the pigs' order in the blueprint. */
  constructor(run: Run, pigWorth: number[]) {
    const { rules, size } = run.blueprint;
    const triggers = rules.filter(changesRun).map(({ trigger }) => trigger);
    const named = new Set(
      triggers.flatMap(({ first, subject }) => [...(first.ids ?? []), ...(subject.ids ?? [])]),
    );
    let pig = 0;
    const bodies = run.bodies().flatMap((body) => {
      const { kind, layer, id } = body.spec;
      const watched = layer === 'props' && named.has(id);
      const worth = kind === 'pig' ? (pigWorth[pig++] ?? 1) : Number(watched);
      return body.gone || kind === 'limb' ? [] : [pieceOf(body, worth, watched)];
    });
    const men = triggers.length === 0 ? [] : run.stickmen().filter(({ mode }) => mode !== 'gone');
    this.pieces = [
      ...bodies,
      ...triggers.flatMap(({ area }) => (area ? [watchedPlace(area)] : [])),
      ...men.map(({ joints }) => watchedPlace(grow(boundsOf([joints.head, joints.nearKnee]), 8))),
    ];
    this.prizes = this.pieces.filter(({ kind }) => kind !== 'block' && kind !== 'wall');
    for (const block of this.pieces) {
      if (block.kind !== 'block' && block.kind !== 'explosive') continue;
      const stakes = this.prizes.map((prize) => (prize.worth || 0.5) * stakeIn(prize, block));
      block.stake = stakes.reduce((sum, stake) => sum + stake, LEAST_STAKE);
    }

    this.area = grow(unite([{ min: [0, 0], max: size }, ...this.pieces.map(({ bounds }) => bounds)]), 50);
    this.cell = Math.max(GRID.leastCell, Math.max(...sizeOf(this.area)) / GRID.mostCells);
    this.columns = Math.floor(sizeOf(this.area)[0] / this.cell) + 1;
    for (const piece of this.pieces) this.file(piece);
  }

  /** What a bird at this point may be touching. */
  near(x: number, y: number): Piece[] {
    const { min, max } = this.area;
    if (x < min[0] || x > max[0] || y < min[1] || y > max[1]) return NOTHING;
    return this.cells[this.place(y, 1) * this.columns + this.place(x, 0)] ?? NOTHING;
  }

  private place(value: number, axis: 0 | 1): number {
    const { min, max } = this.area;
    return Math.floor((clamp(value, min[axis], max[axis]) - min[axis]) / this.cell);
  }

  private file(piece: Piece): void {
    const { min, max } = grow(piece.bounds, BIRD_RADIUS);
    for (let row = this.place(min[1], 1); row <= this.place(max[1], 1); row++) {
      for (let column = this.place(min[0], 0); column <= this.place(max[0], 0); column++)
        (this.cells[row * this.columns + column] ??= []).push(piece);
    }
  }
}
