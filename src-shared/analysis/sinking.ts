import { outlineArea } from '../math/outline.ts';
import { dot, subtract } from '../math/vec.ts';
import { hierarchyOf } from '../model/groups.ts';
import { objectLabel } from '../model/naming.ts';
import type { Level } from '../model/scene.ts';
import { blueprintOf, gravityOn, type Blueprint } from '../sim/blueprint.ts';
import type { BodySpec } from '../sim/body-spec.ts';
import type { Diagnosis } from './diagnose.ts';
import { overlapsAmong } from './overlaps.ts';

/** Units, from which sinking can be seen. */
const VISIBLE = 2.5;

/** Units. A contact that gives less than this adds nothing worth counting. */
const GIVE = 0.1;

/** Times as heavy. Between bodies more alike than this, what gives is a tall stack and not a light body. */
const HEAVIER = 3;

/** Only a heap has more. */
const MAX_CONTACTS = 10_000;

/** For each body, what it rests on, and by how many units it lies in that. */
type Supports = Map<BodySpec, { under: BodySpec; depth: number }[]>;

function weightOf({ outline, substance }: BodySpec): number {
  return outlineArea(outline) * substance.mass;
}

function supportsIn(blueprint: Blueprint): Supports {
  const supports: Supports = new Map();
  for (const { a, b, depth } of overlapsAmong(blueprint.bodies, GIVE, MAX_CONTACTS)) {
    const bIsLower = dot(subtract(b.position, a.position), gravityOn(blueprint, a.id)) > 0;
    const [over, under] = a.motion === 'moving' && (bIsLower || b.motion !== 'moving') ? [a, b] : [b, a];
    supports.set(over, [...(supports.get(over) ?? []), { under, depth }]);
  }
  return supports;
}

/** The light body that `heavy` sinks deepest into, with the units that it and the light ones under it give in all. */
function deepestSinking(supports: Supports, heavy: BodySpec): { light: BodySpec; depth: number } | undefined {
  const isLight = (body: BodySpec): boolean =>
    body.motion === 'moving' && weightOf(body) * HEAVIER <= weightOf(heavy);
  const known = new Map<BodySpec, number>();
  const giveUnder = (body: BodySpec): number => {
    if (!isLight(body)) return 0;
    if (!known.has(body)) {
      // Bodies under different fields can rest on each other in a ring, which this first entry ends.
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
    objectLabel(byId.get(id)!, level.assets) + (material && material !== 'none' ? ` (${material})` : '');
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
