import { boundsOverlap, grow, type Bounds } from '../../math/bounds.ts';
import { distance, mix, type Vec } from '../../math/vec.ts';
import type { Shot } from '../../model/scene.ts';
import type { Blueprint } from '../../sim/blueprint.ts';
import type { BodySpec } from '../../sim/body-spec.ts';
import { toTicks } from '../../sim/constants.ts';
import type { Probe } from '../jobs/probe.ts';
import { findLoads, type Load } from '../load-bearing.ts';
import { quietly, type Work } from '../pool.ts';
import { aimOf, cellsByPass, gridFor } from '../shot-map.ts';

/** Every second row and column of the shot map. */
const STRIDE = 2;

/** Long enough for a level at rest to fall asleep, after which a shot that misses costs almost nothing. */
const ASLEEP_TICKS = toTicks(0.75);

/** For `findLoads`: about the 25 likeliest supports of a level of 40 bodies. */
const MOST_BODY_RUNS = 1000;

/** Units between the points at which a path is looked at, which is less than the thinnest block and a bird. */
const PATH_STEP = 15;

/** Units by which a body may have sunk before the shot. */
const SAME_PLACE = 5;

interface Trail {
  points: Vec[];
  /** 0 for a shot that does nothing, and 1 for each objective that it achieves. */
  worth: number;
}

function trailOf({ path, achieved, harms, headway }: Probe): Trail {
  const points = path.slice(1).flatMap((to, index) => {
    const from = path[index]!;
    const steps = Math.ceil(distance(from, to) / PATH_STEP);
    return Array.from({ length: steps }, (_, step) => mix(from, to, (step + 1) / steps));
  });
  return { points, worth: Math.max(0, achieved) + headway + (harms ? 0.1 : 0) };
}

/** What the shot map and the load-bearing view say of where an edit would matter. */
export class Clues {
  private readonly trails: Trail[];

  private constructor(
    private readonly birdRadius: number,
    private readonly probes: Probe[],
    private readonly loads: Load[],
  ) {
    this.trails = probes.map(trailOf);
  }

  /** `shots` are first shots that are known to be good, and that the coarse map may miss. */
  static async gather(blueprint: Blueprint, shots: Shot[], work: Work): Promise<Clues> {
    const { pool, signal } = work;
    work.onProgress?.({ label: 'Mapping the shots', share: 0 });
    const grid = gridFor(blueprint);
    const from = await pool.run('waitFor', { blueprint, ticks: ASLEEP_TICKS }, signal);
    const aims = cellsByPass(grid, STRIDE).map((cell) => ({ aim: aimOf(grid, cell), taps: false }));
    const known = shots.map(({ angle, power }) => ({ aim: { angle, power }, taps: true }));
    const [probes, { loads }] = await Promise.all([
      Promise.all(
        [...aims, ...known].map((shot) => pool.run('probeShot', { blueprint, from, ...shot }, signal)),
      ),
      findLoads(blueprint, quietly(work), undefined, MOST_BODY_RUNS),
    ]);
    return new Clues(blueprint.sling!.birds[0]!.radius, probes, loads);
  }

  /** The mapped shots that win by themselves. */
  get wins(): Shot[] {
    return this.probes.flatMap(({ won, shot }) => (won ? shot : []));
  }

  /** How many of the mapped shots pass through a box, and what they are worth together. */
  through(box: Bounds): { shots: number; worth: number } {
    const reach = grow(box, this.birdRadius);
    const passing = this.trails.filter(({ points }) =>
      points.some((point) => boundsOverlap({ min: point, max: point }, reach)),
    );
    return { shots: passing.length, worth: passing.reduce((sum, { worth }) => sum + worth, 0) };
  }

  /** How many of the mapped shots destroy a body. */
  kills({ position }: BodySpec): number {
    return this.probes.filter(({ victims }) => victims.some((at) => distance(at, position) < SAME_PLACE))
      .length;
  }

  /** Undefined for a block that was not tried. */
  loadOn({ id }: BodySpec): Load | undefined {
    return this.loads.find((load) => load.id === id);
  }
}
