import { boundsOf, grow, shiftBounds, unite, type Bounds } from '../../../src-shared/math/bounds.ts';
import { clamp } from '../../../src-shared/math/scalar.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { worldBounds } from '../../../src-shared/model/geometry.ts';
import { SLING_HEIGHT } from '../../../src-shared/model/objects/slingshot.ts';
import type { Blueprint } from '../../../src-shared/sim/blueprint.ts';
import type { SlingSpec } from '../../../src-shared/sim/body-spec.ts';
import { POUCH_TRAVEL } from '../../drawing/runs/draw-run.ts';
import { launcherImageBounds, queueOf } from '../../drawing/slingshot.ts';

/** A projectile's tail and crest reach this many of its radii from its centre. */
const ART_RADII = 2;

/** Units of the ground under the launcher, and around what a goal is about. */
const MARGIN = 20;

/** Units beyond the world's sides and floor to which a goal's area is shown, since a pit may go on for ever. */
const AREA_OVERHANG = 120;

const around = (centre: Vec, radius: number): Bounds => grow(boundsOf([centre]), radius);

/** The launcher, its pouch fully drawn in any direction, and its queue at every turn. */
export function launcherBounds({ position, birds }: SlingSpec): Bounds {
  const largest = birds.reduce((most, { radius }) => Math.max(most, radius), 0);
  const queues = birds.map((_, turn) =>
    unite(
      queueOf(birds.slice(turn), position[0]).map(({ bird, position: [x, y] }): Bounds => {
        const { min, max } = around([x, y], bird.radius * ART_RADII);
        return { min, max: [max[0], SLING_HEIGHT] };
      }),
    ),
  );
  const pouch = around([0, 0], POUCH_TRAVEL + largest * ART_RADII);
  return shiftBounds(unite([pouch, around([0, SLING_HEIGHT], MARGIN), ...queues]), position);
}

/** The same with the project's image of the launcher, which may be larger, once that has loaded. */
export function withLauncherImage(bounds: Bounds, { position }: SlingSpec): Bounds {
  const image = launcherImageBounds();
  return image ? unite([bounds, shiftBounds(image, position)]) : bounds;
}

/** The goals' areas, and their bodies as they are placed. */
export function goalBounds({ goals, bodies, size }: Blueprint): Bounds[] {
  const near = ([x, y]: Vec): Vec => [
    clamp(x, -AREA_OVERHANG, size[0] + AREA_OVERHANG),
    clamp(y, -size[1], size[1] + AREA_OVERHANG),
  ];
  return goals.flatMap(({ area, members }) => [
    ...(area ? [{ min: near(area.min), max: near(area.max) }] : []),
    ...members.flatMap((owner) => (bodies[owner] ? grow(worldBounds(bodies[owner]), MARGIN) : [])),
  ]);
}
