import { Pacer } from '../../../src-shared/feel/pacing.ts';
import { boundsOf, cornersOf } from '../../../src-shared/math/bounds.ts';
import { reachOf } from '../../../src-shared/math/outline.ts';
import { createScene } from '../../../src-shared/model/create.ts';
import { shapeOf, viewOfAssets, worldBounds } from '../../../src-shared/model/geometry.ts';
import { assetOutline, createProp } from '../../../src-shared/model/objects/prop.ts';
import { createTerrain } from '../../../src-shared/model/objects/terrain.ts';
import type { Level, Prop, PropAsset, Terrain, TuningOverrides } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { toSeconds, toTicks, UNITS_PER_METRE } from '../../../src-shared/sim/constants.ts';
import type { RunEvent } from '../../../src-shared/sim/events.ts';
import { Run, type BodyView } from '../../../src-shared/sim/run.ts';

export interface Drop {
  /** From the prop's lowest point to the ground. */
  metres: number;
  /** Degrees, clockwise. */
  tilt: number;
}

const PROP_ID = 'prop';
const LONGEST_SECONDS = 12;

/** Units. Wide enough that nothing rolls off in that time. */
const GROUND_WIDTH = 20_000;
const GROUND_DEPTH = 400;

/** One prop falling onto flat ground, in the simulation that plays levels. It holds engine memory: call `free`. */
export class DropTest {
  readonly level: Level;
  readonly prop: Prop;
  readonly ground: Terrain;
  /** The y of the ground's top. */
  readonly floor: number;
  /** What happened, as a sentence; null while the prop is on its way. */
  verdict: string | null = null;

  private readonly run: Run;
  private readonly pacer = new Pacer();

  constructor(asset: PropAsset, tuning: TuningOverrides, { metres, tilt }: Drop) {
    const assets = { [PROP_ID]: asset };
    const height = metres * UNITS_PER_METRE;
    const tilted = { ...createProp(PROP_ID, PROP_ID, asset, [0, 0]), rotation: tilt };
    this.floor = height + 2 * reachOf(assetOutline(asset));
    this.prop = {
      ...tilted,
      position: [
        GROUND_WIDTH / 2,
        this.floor - height - worldBounds(shapeOf(tilted, viewOfAssets(assets))).max[1],
      ],
    };
    const bottom = this.floor + GROUND_DEPTH;
    this.ground = createTerrain(
      'ground',
      cornersOf(
        boundsOf([
          [0, this.floor],
          [GROUND_WIDTH, bottom],
        ]),
      ),
    );
    const scene = createScene('Drop test', (prefix) => prefix);
    this.level = {
      scene: { ...scene, size: [GROUND_WIDTH, bottom], objects: [this.ground, this.prop] },
      assets,
      tuning,
    };
    this.run = Run.start(blueprintOf(this.level));
  }

  get body(): BodyView {
    return this.run.bodies().find(({ spec }) => spec.id === PROP_ID)!;
  }

  /** Returns what happened in that time. */
  advance(seconds: number): RunEvent[] {
    const events: RunEvent[] = [];
    for (let ticks = this.pacer.ticksFor(seconds); ticks > 0 && this.verdict === null; ticks--) {
      const happened = this.run.step();
      events.push(...happened);
      this.verdict = this.judge(happened);
    }
    return events;
  }

  free(): void {
    this.run.free();
  }

  private judge(events: RunEvent[]): string | null {
    const { gone, health, spec } = this.body;
    if (events.some(({ type }) => type === 'exploded')) return 'It exploded.';
    if (gone === 'left_world') return 'It left the ground behind.';
    // An explosive goes off a moment after it is destroyed.
    if (gone) return spec.explodes ? null : 'It broke.';
    const state =
      health < 1 ? `with ${Math.max(1, Math.floor(health * 100))}% of its health left` : 'unharmed';
    if (this.run.asleep) return `It came to rest after ${toSeconds(this.run.tick).toFixed(1)} s, ${state}.`;
    return this.run.tick >= toTicks(LONGEST_SECONDS)
      ? `It is still moving after ${LONGEST_SECONDS} s, ${state}.`
      : null;
  }
}
