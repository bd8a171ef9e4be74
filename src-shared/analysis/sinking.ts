import { outlineArea } from '../math/outline.ts';
import { dot, subtract } from '../math/vec.ts';
import { hierarchyOf } from '../model/groups.ts';
import { objectLabel } from '../model/naming.ts';
import type { Level } from '../model/scene.ts';
import { blueprintOf, gravityOn, type Blueprint } from '../sim/blueprint.ts';
import type { BodySpec } from '../sim/body-spec.ts';
import type { Diagnosis } from './diagnose.ts';
import { overlapsAmong } from './overlaps.ts';

/** The depth, in units, from which sinking is visible. */
const VISIBLE = 2.5;

/** Overlaps shallower than this many units are ignored. */
const GIVE = 0.1;

/** The least mass ratio that counts. Below it, sinking is due to a tall stack and not to a light body. */
const HEAVIER = 3;

/** A cap that only a heap of overlapping bodies reaches. */
const MAX_CONTACTS = 10_000;

/** For each body, the bodies that it rests on and how many units it sinks into each. */
type Supports = Map<BodySpec, { under: BodySpec; depth: number }[]>;

function weightOf({ outline, substance }: BodySpec): number {
  return outlineArea(outline) * substance.mass;
}

function supportsIn(blueprint: Blueprint): Supports {
  const supports: Supports = new Map();
  for (const { a, b, depth } of overlapsAmong(blueprint, GIVE, MAX_CONTACTS)) {
    const bIsLower = dot(subtract(b.position, a.position), gravityOn(blueprint, a.id)) > 0;
    const [over, under] = a.motion === 'moving' && (bIsLower || b.motion !== 'moving') ? [a, b] : [b, a];
    supports.set(over, [...(supports.get(over) ?? []), { under, depth }]);
  }
  return supports;
}

/** The light body that `heavy` sinks deepest into, and the total depth through it and the light bodies under it. */
function deepestSinking(supports: Supports, heavy: BodySpec): { light: BodySpec; depth: number } | undefined {
  const isLight = (body: BodySpec): boolean =>
    body.motion === 'moving' && weightOf(body) * HEAVIER <= weightOf(heavy);
  const known = new Map<BodySpec, number>();
  const giveUnder = (body: BodySpec): number => {
    if (!isLight(body)) return 0;
    if (!known.has(body)) {
      // Bodies in different gravity fields can rest on each other in a cycle. This entry stops the recursion.
      known.set(body, 0);
      known.set(
        body,
        Math.max(0, ...(supports.get(body) ?? []).map(({ under, depth }) => depth + giveUnder(under))),
      );
    }
    return known.get(body)!;
  };
  return (supports.get(heavy) ?? [])
    .filter(({ under }) => isLight(under))
    .map(({ under, depth }) => ({ light: under, depth: depth + giveUnder(under) }))
    .sort((a, b) => b.depth - a.depth)[0];
}

/**
 * For a level that is at rest: the heavy bodies that have sunk into light ones. The engine's contacts are springs that
 * are sized to the lighter body. Stiffer ones would change every recorded proof, so the designer is told instead.
 */
export function findSinking(level: Level): Diagnosis[] {
  const supports = supportsIn(blueprintOf(level));
  const { byId } = hierarchyOf(level.scene.objects);
  const label = ({ id, material }: BodySpec): string =>
    objectLabel(byId.get(id)!, level) + (material && material !== 'none' ? ` (${material})` : '');
  return [...supports.keys()].flatMap((heavy) => {
    const { light, depth = 0 } = deepestSinking(supports, heavy) ?? {};
    if (!light || depth < VISIBLE) return [];
    const ratio = Math.round(weightOf(heavy) / weightOf(light));
    const message =
      `${label(heavy)} sinks ${Math.round(depth)} units into ${label(light)}, being ${ratio} times as heavy. ` +
      'Make it lighter, or make what bears it heavier or fixed.';
    return { kind: 'sinking', severity: 'warning', message, ids: [heavy.id, light.id] };
  });
}
