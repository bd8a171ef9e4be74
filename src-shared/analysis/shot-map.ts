import pMap from 'p-map';
import { heading, wrapDegrees } from '../math/angle.ts';
import { clamp, round3 } from '../math/scalar.ts';
import { length, subtract, type Vec } from '../math/vec.ts';
import type { Shot } from '../model/scene.ts';
import type { Blueprint } from '../sim/blueprint.ts';
import { layoutOf } from '../sim/joints/layout.ts';
import type { Aim } from '../sim/slingshot/ballistics.ts';
import { compareProbes, type Probe, type ProbeInput } from './jobs/probe.ts';
import { objectivesOf, placedAs } from './objectives.ts';
import type { Work } from './pool.ts';
import { cuttableRopes } from './reach.ts';

/** Cells are numbered row by row. The first row is the full draw. */
export interface ShotGrid {
  angles: number[];
  powers: number[];
}

/** By cell; undefined where a shot has yet to be tried. */
export type Probes = readonly (Probe | undefined)[];

export const MAX_MAPPED_OBJECTS = 2000;

const COLUMNS = 40;
const ROWS = 16;

export const MAPPED_SHOTS = COLUMNS * ROWS;

/** Fractions of the full draw. The rows extend `below` the least power that reaches a piece, to cover rolling shots. */
const POWER = { below: 0.15, finestStep: 0.02, coarsestStep: 0.06 };

/** Degrees above the horizontal. The lowest angle is lowered further if a target lies far below the sling. */
const ELEVATION = { lowest: -10, highest: 87.5 };

/**
 * The grid spacing of each pass, in cells: the first tries one cell in each 8×8 square, and the last tries them all.
 */
const STRIDES = [8, 4, 2, 1];

const WINS_OFFERED = 6;

/** Points along the ropes that can be cut, and the jointed bodies. */
function contraptionPoints(blueprint: Blueprint): Vec[] {
  const jointed = layoutOf(blueprint).machines.flatMap(({ bodies }) => bodies);
  return [...cuttableRopes(blueprint).flat(), ...jointed.map((body) => blueprint.bodies[body]!.position)];
}

function objectivePoints(blueprint: Blueprint): Vec[] {
  return objectivesOf(blueprint).map(({ owner }) => placedAs(blueprint, owner).position);
}

function powersFor(blueprint: Blueprint): number[] {
  const { sling, gravity, bodies, zones } = blueprint;
  const powerToReach = (position: Vec): number => {
    const [x, y] = subtract(position, sling!.position);
    const speedSquared = length(gravity) * length([x, y]) - gravity[0] * x - gravity[1] * y;
    return Math.sqrt(Math.max(0, speedSquared)) / sling!.speed;
  };
  const pieces = bodies.flatMap(({ kind, position }) => (kind === 'terrain' ? [] : [position]));
  // Wind may carry a weak shot anywhere.
  const least = [...pieces, ...objectivePoints(blueprint), ...contraptionPoints(blueprint)].reduce(
    (power, point) => Math.min(power, powerToReach(point)),
    zones.some(({ force }) => length(force) > 0) ? 0 : 1,
  );
  const exact = (1 - least + POWER.below) / (ROWS - 1);
  const step = clamp(Math.ceil(exact * 100) / 100, POWER.finestStep, POWER.coarsestStep);
  return Array.from({ length: ROWS }, (_, row) => round3(1 - row * step));
}

/** Covers the side of the sling that the objectives and contraptions are on, or both. */
export function gridFor(blueprint: Blueprint): ShotGrid {
  const { sling, bodies } = blueprint;
  const [slingX, slingY] = sling!.position;
  const objectives = objectivePoints(blueprint);
  const props = bodies.flatMap(({ kind, position }) => (kind === 'prop' ? [position] : []));
  const targets = [...(objectives.length > 0 ? objectives : props), ...contraptionPoints(blueprint)];
  const steepest = targets.reduce(
    (least, [x, y]) => Math.min(least, -heading([Math.abs(x - slingX), y - slingY])),
    0,
  );
  const lowest = Math.min(ELEVATION.lowest, Math.floor(steepest / 10) * 10);
  const left = targets.some(([x]) => x < slingX);
  const right = !left || targets.some(([x]) => x >= slingX);
  const first = right ? lowest : 180 - ELEVATION.highest;
  const last = left ? 180 - lowest : ELEVATION.highest;
  const step = Math.ceil((2 * (last - first)) / (COLUMNS - 1)) / 2;
  return {
    angles: Array.from({ length: COLUMNS }, (_, column) => first + column * step),
    powers: powersFor(blueprint),
  };
}

export function cellCount({ angles, powers }: ShotGrid): number {
  return angles.length * powers.length;
}

export function aimOf({ angles, powers }: ShotGrid, cell: number): Aim {
  return {
    angle: wrapDegrees(angles[cell % angles.length]!),
    power: powers[Math.floor(cell / angles.length)]!,
  };
}

/** The cells that may stand in for this one until it is tried, from the coarsest to the cell itself. */
function standIns({ angles: { length: columns } }: ShotGrid, cell: number): number[] {
  const [row, column] = [Math.floor(cell / columns), cell % columns];
  return STRIDES.map((stride) => (row - (row % stride)) * columns + column - (column % stride));
}

/** The cell's own shot if it has been tried, and otherwise the shot of the finest pass that covers it. */
export function nearestProbe(grid: ShotGrid, probes: Probes, cell: number): Probe | undefined {
  return probes[standIns(grid, cell).findLast((other) => probes[other]) ?? cell];
}

function isUseful({ won, fails, harms, headway }: Probe): boolean {
  return won || (fails === null && (harms || headway > 0));
}

/** Undefined while no shot does any good. */
export function bestCell(probes: Probes): number | undefined {
  let best: number | undefined;
  probes.forEach((probe, cell) => {
    if (probe && (best === undefined ? isUseful(probe) : compareProbes(probe, probes[best]!) > 0))
      best = cell;
  });
  return best;
}

/** The best few winning shots for a proof: the highest-scoring one, then those with the most winning neighbours. */
export function bestWinningShots({ angles: { length: columns } }: ShotGrid, probes: Probes): Shot[] {
  const wins = probes.flatMap((probe, cell) =>
    probe?.won ? { ...probe, row: Math.floor(cell / columns), column: cell % columns } : [],
  );
  const crowdAt = ({ row, column }: { row: number; column: number }): number =>
    wins.filter((other) => Math.abs(other.row - row) <= 1 && Math.abs(other.column - column) <= 1).length;
  const [richest, ...others] = wins.toSorted((a, b) => b.points - a.points);
  const crowded = others.sort((a, b) => crowdAt(b) - crowdAt(a));
  return (richest ? [richest, ...crowded] : []).slice(0, WINS_OFFERED).map(({ shot }) => shot);
}

/** The cells of the passes down to this spacing, coarse to fine. */
export function cellsByPass(grid: ShotGrid, stride = 1): number[] {
  const passOf = (cell: number): number => standIns(grid, cell).indexOf(cell);
  return Array.from({ length: cellCount(grid) }, (_, cell) => cell)
    .filter((cell) => STRIDES[passOf(cell)]! >= stride)
    .sort((a, b) => passOf(a) - passOf(b));
}

/** Tries every shot that is not `known`, coarse to fine. `tell` is called with each result. */
export async function mapShots(
  subject: Omit<ProbeInput, 'aim'>,
  known: Probes,
  { pool, signal }: Work,
  tell: (cell: number, probe: Probe) => void,
): Promise<void> {
  const grid = gridFor(subject.blueprint);
  const cells = cellsByPass(grid).filter((cell) => !known[cell]);
  // Limit the concurrency, so that other work on the same pool does not queue behind all of these.
  await pMap(
    cells,
    async (cell) => tell(cell, await pool.run('probeShot', { ...subject, aim: aimOf(grid, cell) }, signal)),
    { concurrency: 2 * pool.size },
  );
}

/** Maps the first bird's shots from the start of the level, and returns the best one-shot wins. */
export async function mapOneShotWins(blueprint: Blueprint, work: Work): Promise<Shot[][]> {
  const grid = gridFor(blueprint);
  const probes: Probe[] = [];
  let tried = 0;
  await mapShots({ blueprint, from: null, taps: true }, [], work, (cell, probe) => {
    probes[cell] = probe;
    work.onProgress?.({ label: 'Mapping the first shot', share: ++tried / cellCount(grid) });
  });
  return bestWinningShots(grid, probes).map((shot) => [shot]);
}
