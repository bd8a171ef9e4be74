import { toDegrees } from '../../../src-shared/math/angle.ts';
import { boundsOf, sizeOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import { toWorld, type Pose } from '../../../src-shared/math/pose.ts';
import { add, subtract, times, type Vec } from '../../../src-shared/math/vec.ts';
import type { Json, JsonObject } from '../../../src-shared/model/json.ts';
import { UNITS_PER_METRE } from '../../../src-shared/sim/constants.ts';
import { parseJson } from '../../documents/parse.ts';
import { OWN } from './names.ts';
import type { Body, Geometry, RubeScene } from './parse.ts';

/** Units: how large a usual moving body should be, how wide the world may be, and the room left around the scene. */
const FIT = { body: 90, world: 16_000, margin: 200 };

/** Units a metre are one of these times a power of ten, so that a designer can still convert in their head. */
const ROUND_SCALES = [1, 2, 2.5, 5];

/** The value of a custom property that Topple's export wrote as JSON text. */
export function ownJson(properties: JsonObject, key: string): Json | undefined {
  const text = properties[key];
  return typeof text === 'string' ? (parseJson(text).value as Json | undefined) : undefined;
}

export function isVec(value: unknown): value is Vec {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
}

/** Takes a scene's metres, with y up, to a level's units, with y down. */
export class Frame {
  constructor(
    /** Units a metre. */
    readonly scale: number,
    readonly size: Vec,
    /** Where the scene's origin is in the level. */
    private readonly origin: Vec,
  ) {}

  vector([x, y]: Vec): Vec {
    return [x * this.scale, 0 - y * this.scale];
  }

  place(position: Vec, radians: number): Pose {
    return { position: add(this.origin, this.vector(position)), rotation: toDegrees(0 - radians) };
  }

  poseOf({ entry }: Body): Pose {
    return this.place(entry.vector('position'), entry.number('angle'));
  }

  /** A point of a body, in the level. */
  pointOf(body: Body, local: Vec): Vec {
    return toWorld(this.poseOf(body), this.vector(local));
  }
}

const IN_METRES = new Frame(1, [0, 0], [0, 0]);

function pointsOf(geometry: Geometry | null): Vec[] {
  if (geometry?.type !== 'circle') return geometry?.points ?? [];
  const { centre, radius } = geometry;
  return [subtract(centre, [radius, radius]), add(centre, [radius, radius])];
}

function extentOf(body: Body): Bounds {
  const points = body.fixtures.flatMap(({ geometry }) => pointsOf(geometry));
  return boundsOf(
    (points.length > 0 ? points : [[0, 0] as Vec]).map((point) => IN_METRES.pointOf(body, point)),
  );
}

function roundScaleBelow(most: number): number {
  const power = 10 ** Math.floor(Math.log10(most));
  return power * ROUND_SCALES.findLast((step) => step * power <= most * 1.0001)!;
}

/** A scene that Topple exported keeps its scale and its world. Any other is fitted. */
export function frameOf({ world, bodies }: RubeScene): Frame {
  const own = ownJson(world.properties(), OWN.size);
  if (isVec(own)) return new Frame(UNITS_PER_METRE, own, [0, own[1]]);
  const spans = bodies
    .filter(({ type }) => type === 'dynamic')
    .map((body) => Math.max(...sizeOf(extentOf(body))))
    .filter((span) => span > 0)
    .sort((a, b) => a - b);
  const all = boundsOf(bodies.map(extentOf).flatMap(({ min, max }) => [min, max]));
  const usual = spans[Math.floor(spans.length / 2)] ?? 1;
  const scale = roundScaleBelow(Math.min(FIT.body / usual, FIT.world / Math.max(...sizeOf(all), 1)));
  const size = sizeOf(all).map((side) => Math.ceil((side * scale) / 100) * 100 + 2 * FIT.margin) as Vec;
  return new Frame(scale, size, subtract([FIT.margin, FIT.margin], times(all.min, scale)));
}
