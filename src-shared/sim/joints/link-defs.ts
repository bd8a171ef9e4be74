import { direction } from '../../math/angle.ts';
import { clamp } from '../../math/scalar.ts';
import { add, times } from '../../math/vec.ts';
import type { SimContext } from '../context.ts';
import type { LinkDef, LinkEnd } from '../physics/links.ts';
import { layoutOf } from './layout.ts';
import { isLocked, travelOf } from './motors.ts';
import type { JointSpec } from './spec.ts';

/** The engine has no rod, so it is a spring too stiff to stretch: a tonne lengthens it by a tenth of a unit. */
const ROD = { stiffness: 1e7, damping: 1e5 };

/**
 * The engine has no wheel joint either, and a hub between a slider and a hinge wobbles under a load. So a wheel hangs
 * between a spring along its axis and a rod across it, both so long, in units, that their arcs are as good as straight.
 */
const FAR = 2000;

/** Degrees either way. The engine measures a turn within half a circle, so a limit must stay short of that. */
const WIDEST_TURN = 179;

export function springOf({ frequency, damping, sprungMass }: JointSpec): {
  stiffness: number;
  damping: number;
} {
  const rate = 2 * Math.PI * frequency;
  return { stiffness: sprungMass * rate * rate, damping: 2 * sprungMass * damping * rate };
}

function wheelLinks(spec: JointSpec, chassis: LinkEnd, wheel: LinkEnd, axis: number): LinkDef[] {
  const towards = (degrees: number): LinkEnd => ({
    ...chassis,
    anchor: add(chassis.anchor, times(direction(degrees), FAR)),
  });
  const shared = { type: 'spring', second: wheel, collide: spec.collide, length: FAR } as const;
  return [
    { ...shared, first: towards(axis + 90), ...ROD },
    { ...shared, first: towards(axis + 180), ...springOf(spec) },
  ];
}

/** The engine's constraints for a joint. A motor acts through the first of them. */
export function linkDefsOf(sim: SimContext, joint: number): LinkDef[] {
  const spec = sim.blueprint.joints[joint]!;
  const { angle, axis, length, limits, collide } = spec;
  const [a, b] = layoutOf(sim.blueprint).ends[joint]!;
  const first: LinkEnd = { body: b, anchor: spec.anchorB, angle: axis };
  const second: LinkEnd = { body: a, anchor: spec.anchorA, angle: axis - angle };
  const ends = { first, second, collide };
  switch (spec.kind) {
    case 'weld':
      return [{ ...ends, type: 'fixed' }];
    case 'slider':
      return [{ ...ends, type: 'rail', limits }];
    case 'rope':
      return [{ ...ends, type: 'rope', length }];
    case 'rod':
      return [{ ...ends, type: 'spring', length, ...ROD }];
    case 'spring':
      return [{ ...ends, type: 'spring', length, ...springOf(spec) }];
    case 'hinge': {
      if (isLocked(sim, joint))
        return [{ ...ends, second: { ...second, angle: -travelOf(sim, joint) }, type: 'fixed' }];
      if (!limits || limits[1] - limits[0] >= 360) return [{ ...ends, type: 'pin', limits: null }];
      const [middle, half] = [
        (limits[0] + limits[1]) / 2,
        clamp((limits[1] - limits[0]) / 2, 0, WIDEST_TURN),
      ];
      return [{ ...ends, first: { ...first, angle: middle }, type: 'pin', limits: [-half, half] }];
    }
    case 'wheel':
      return spec.wheelIsB
        ? wheelLinks(spec, second, first, axis - angle)
        : wheelLinks(spec, first, second, axis);
  }
}
