import { boundsOf, grow, sizeOf, unite, type Bounds } from '../../math/bounds.ts';
import { outlineArea, outlinePoints, reachOf } from '../../math/outline.ts';
import type { Pose } from '../../math/pose.ts';
import { clamp } from '../../math/scalar.ts';
import { distance, type Vec } from '../../math/vec.ts';
import { worldPoints } from '../../model/geometry.ts';
import type { Shot } from '../../model/scene.ts';
import type { BodySpec } from '../../sim/body-spec.ts';
import { toTicks, UNITS_PER_METRE } from '../../sim/constants.ts';
import { stickmanOwner } from '../../sim/contact-owners.ts';
import { changesRun } from '../../sim/rules/spec.ts';
import type { BodyView, Run } from '../../sim/run.ts';
import { flightThrough, type Ball } from '../../sim/zones/flight.ts';
import type { ZoneView } from '../../sim/zones/spec.ts';
import type { FlightStep } from '../flight.ts';
import { ropePieces, valueContraptions } from './contraption-targets.ts';
import { valueGoals } from './goal-pieces.ts';
import { intangible, OUTSIDE_GOALS, travelOf, type Piece, type Shape } from './piece.ts';
import { frameAt, lookAhead, type Preview } from './preview.ts';
import { idsWatchedBy } from './rule-targets.ts';

/** Units. A cell lists what is within the bird's radius of it, or within this if that is more. */
const LEAST_REACH = 36;

/** The corners of a built-in pig, which is round enough to aim at its centre. */
const PIG_CORNERS = 8;

const GRID = { leastCell: 48, mostCells: 96 };

/** A block further than this many units from a target is assumed not to affect it. */
const NEIGHBOURHOOD = 240;

/** Every loose block has some value, since hitting it may start something that the sketch cannot predict. */
const LEAST_STAKE = 0.01;

const NOTHING: Piece[] = [];

function kindOf({ explodes, motion }: BodySpec): Piece['kind'] {
  if (motion === 'fixed') return 'wall';
  return explodes ? 'explosive' : 'block';
}

function shapeOf({ outline }: BodySpec, { position, rotation }: Pose, isMet: boolean): Shape {
  const points = worldPoints({ outline, position, rotation });
  return { position, points: isMet ? points : [], bounds: boundsOf(points) };
}

function pieceOf(body: BodyView, watched: boolean): Piece {
  const { spec, health } = body;
  const { outline, substance, motion, breaks, explodes } = spec;
  const mass = (substance.mass * outlineArea(outline)) / (UNITS_PER_METRE * UNITS_PER_METRE);
  const kind = kindOf(spec);
  return {
    kind: watched && (kind === 'block' || kind === 'wall') ? 'trigger' : kind,
    ...shapeOf(spec, body, spec.collidesWith.includes('birds')),
    radius: reachOf(outline),
    inverseMass: motion === 'fixed' || motion === 'kinematic' ? 0 : 1 / mass,
    restitution: substance.restitution,
    threshold: breaks ? substance.damage_threshold : Infinity,
    hitPoints: explodes ? 0 : substance.hit_points * health,
    worth: Number(watched),
    stake: 0,
    ...OUTSIDE_GOALS,
    sprawls: spec.kind !== 'pig' || outlinePoints(outline).length !== PIG_CORNERS,
  };
}

function watchedPlace(bounds: Bounds): Piece {
  const [width, height] = sizeOf(bounds);
  const position: Vec = [bounds.min[0] + width / 2, bounds.min[1] + height / 2];
  return intangible('trigger', { position, points: [], bounds }, Math.max(width, height) / 2, 1);
}

/** The value of toppling `block` as a threat to `prize`. A block underneath it counts most, as a likely support. */
function stakeIn(prize: Piece, block: Piece): number {
  const aside = Math.max(0, block.bounds.min[0] - prize.position[0], prize.position[0] - block.bounds.max[0]);
  const beneath = block.position[1] > prize.position[1];
  const away = beneath ? aside * 1.5 : Math.max(0, distance(block.position, prize.position) - block.radius);
  return Math.max(0, 1 - away / NEIGHBOURHOOD) * (beneath ? 0.2 : 0.12);
}

function appealOf({ appeal, worth }: Piece): number {
  return appeal ?? (worth || 0.5);
}

/**
 * A snapshot of a run's geometry, in which only contraptions move, and only as they would with no shot. Thousands of
 * flights can be traced in it for the cost of one real shot.
 */
export class Sketch {
  readonly pieces: Piece[];
  readonly prizes: Piece[];
  readonly pickups: Piece[];
  /** What to aim at to work a contraption: a group for each rope, each machine and each set of weights. */
  readonly contraptions: Piece[][];
  /** Null without contraptions. */
  readonly preview: Preview | null;
  readonly hasZones: boolean;
  private readonly gravity: Vec;
  private readonly flights = new Map<Ball, Map<ZoneView[], FlightStep>>();
  private readonly cells: Piece[][] = [];
  private readonly area: Bounds;
  private readonly cell: number;
  private readonly columns: number;

  /** It is made for the bird on the sling. `weights` is by objective. */
  constructor(run: Run, weights: number[]) {
    const { rules, size, gravity, zones } = run.blueprint;
    const preview = lookAhead(run);
    this.preview = preview;
    this.gravity = gravity;
    this.hasZones = zones.length > 0;
    const armed = rules.filter((rule, index) => changesRun(rule) && (rule.repeats || !preview?.fired[index]));
    const triggers = armed.map(({ trigger }) => trigger);
    const named = idsWatchedBy(armed, run);
    const watchesPigs = triggers.some(({ subject }) => subject.kind === 'pig');
    const views = run.bodies();
    const owned = new Map<number, Piece>();
    for (const [index, body] of views.entries()) {
      const { kind, layer, id } = body.spec;
      const watched = layer === 'props' && (named.has(id) || (kind === 'pig' && watchesPigs));
      if (!body.gone && kind !== 'limb') owned.set(index, pieceOf(body, watched));
    }
    const bodies = new Map(owned);
    valueGoals(run, views, owned, weights);
    for (const [index, piece] of bodies) {
      const [{ spec }, isMet] = [views[index]!, piece.points.length > 0];
      if (preview?.moving.has(index))
        piece.travel = travelOf(preview, ({ poses }) => shapeOf(spec, poses[index]!, isMet));
    }
    const men = run
      .stickmen()
      .filter(
        ({ mode }, index) => triggers.length > 0 && mode !== 'gone' && !owned.has(stickmanOwner(index)),
      );
    this.pieces = [
      ...owned.values(),
      ...triggers.flatMap(({ area }) => (area ? [watchedPlace(area)] : [])),
      ...men.map(({ joints }) => watchedPlace(grow(boundsOf([joints.head, joints.nearKnee]), 8))),
    ];
    const notable = this.pieces.filter(({ kind }) => kind !== 'block' && kind !== 'wall');
    this.prizes = notable.filter((piece) => appealOf(piece) > 0);
    this.pickups = notable.filter(({ kind }) => kind === 'pickup');
    for (const block of this.pieces) {
      if (block.kind !== 'block' && block.kind !== 'explosive') continue;
      const stakes = notable.map((prize) => appealOf(prize) * stakeIn(prize, block));
      block.stake += stakes.reduce((sum, stake) => sum + stake, LEAST_STAKE);
    }
    const ropes = preview ? ropePieces(run, preview, named) : [];
    this.pieces.push(...ropes);
    this.contraptions = preview ? [...ropes.map((rope) => [rope]), ...valueContraptions(run, bodies)] : [];

    const { radius = 0, inflated_radius: inflated = 0 } = run.birdsLeft[0] ?? {};
    const reach = Math.max(LEAST_REACH, radius, this.pickups.length > 0 ? inflated : 0);
    const extent = unite([{ min: [0, 0], max: size }, ...this.pieces.map(({ bounds }) => bounds)]);
    this.area = grow(extent, Math.max(50, reach));
    this.cell = Math.max(GRID.leastCell, Math.max(...sizeOf(this.area)) / GRID.mostCells);
    this.columns = Math.floor(sizeOf(this.area)[0] / this.cell) + 1;
    for (const piece of this.pieces) this.file(piece, reach);
  }

  /** What a bird at this point may be touching. */
  near(x: number, y: number): Piece[] {
    const { min, max } = this.area;
    if (x < min[0] || x > max[0] || y < min[1] || y > max[1]) return NOTHING;
    return this.cells[this.place(y, 1) * this.columns + this.place(x, 0)] ?? NOTHING;
  }

  /** The ticks from now to a shot's launch. */
  ticksTo({ wait = 0 }: Pick<Shot, 'wait'>): number {
    return Math.max(0, toTicks(wait) - (this.preview?.start ?? 0));
  }

  /** Flies a ball, launched `launch` ticks from now, through the zones as they will be. It needs a level with zones. */
  flightOf(ball: Ball, launch: number): FlightStep {
    const preview = this.preview!;
    const steps = this.flights.get(ball) ?? new Map<ZoneView[], FlightStep>();
    this.flights.set(ball, steps);
    return (now, tick) => {
      const { zones } = preview.frames[frameAt(preview, launch + tick)]!;
      if (!steps.has(zones)) steps.set(zones, flightThrough(zones, this.gravity, ball));
      return steps.get(zones)!(now, tick);
    };
  }

  private place(value: number, axis: 0 | 1): number {
    const { min, max } = this.area;
    return Math.floor((clamp(value, min[axis], max[axis]) - min[axis]) / this.cell);
  }

  private file(piece: Piece, reach: number): void {
    const { min, max } = grow((piece.travel ?? piece).bounds, reach);
    for (let row = this.place(min[1], 1); row <= this.place(max[1], 1); row++) {
      for (let column = this.place(min[0], 0); column <= this.place(max[0], 0); column++)
        (this.cells[row * this.columns + column] ??= []).push(piece);
    }
  }
}
