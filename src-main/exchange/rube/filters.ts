// Box2D filters any pair of fixtures. A prop can only pass through all terrain, or all other props.
import { grow, overlappingPairs } from '../../../src-shared/math/bounds.ts';
import { polygonsMeet } from '../../../src-shared/math/polygon.ts';
import { worldBounds, worldPoints } from '../../../src-shared/model/geometry.ts';
import type { JsonObject } from '../../../src-shared/model/json.ts';
import { COLLISION_LAYERS, type CollisionLayer } from '../../../src-shared/model/scene.ts';
import { groupsOf } from '../../../src-shared/sim/joints/groups.ts';
import type { Notes } from './notes.ts';
import type { Body, RubeJoint } from './parse.ts';
import { isSensor, type Part } from './parts.ts';

/** Units. Parts of one machine that are this near are likely to meet as it moves. */
const NEAR = 10;

interface Filter extends JsonObject {
  category: number;
  mask: number;
  group: number;
}

export const USUAL_FILTER: Filter = { category: 1, mask: 0xffff, group: 0 };

export function filterOf({ fixture }: Part): Filter {
  if (!fixture) return { ...USUAL_FILTER, mask: 0 };
  return {
    category: fixture.number('filter-categoryBits', USUAL_FILTER.category),
    mask: fixture.number('filter-maskBits', USUAL_FILTER.mask),
    group: fixture.number('filter-groupIndex'),
  };
}

function meets(a: Filter, b: Filter): boolean {
  if (a.group !== 0 && a.group === b.group) return a.group > 0;
  return (a.mask & b.category) !== 0 && (b.mask & a.category) !== 0;
}

export function overlap(a: Part, b: Part): boolean {
  return polygonsMeet(worldPoints(a), worldPoints(b));
}

/** In Topple's own export, the mask's bits are the layers. */
export function layersInMask(part: Part): CollisionLayer[] {
  return COLLISION_LAYERS.filter((_, bit) => (filterOf(part).mask >> bit) & 1);
}

/** The layers that each prop collides with, as near to the file's filters as they can be. */
export function layersOf(
  props: Part[],
  terrain: Part[],
  joints: RubeJoint[],
  notes: Notes,
): Map<Part, CollisionLayer[]> {
  const solid = props.filter((part) => part.fixture && !isSensor(part));
  const filters = new Map([...solid, ...terrain].map((part) => [part, filterOf(part)]));
  const collide = (a: Part, b: Part): boolean => meets(filters.get(a)!, filters.get(b)!);
  const passing = new Map<Body, Body[]>();
  for (const {
    ends: [a, b],
  } of joints.filter(({ entry }) => !entry.flag('collideConnected'))) {
    passing.set(a, [...(passing.get(a) ?? []), b]).set(b, [...(passing.get(b) ?? []), a]);
  }
  const mayMeet = (a: Part, b: Part): boolean =>
    a.body !== b.body &&
    [a, b].some(({ body }) => body.type === 'dynamic') &&
    !passing.get(a.body)?.includes(b.body);
  const machines = groupsOf(
    joints.map(({ ends }) => ends).filter((ends) => ends.every(({ type }) => type === 'dynamic')),
  );
  const machineOf = new Map(machines.flatMap((bodies) => bodies.map((body) => [body, bodies] as const)));

  // Of two props that would jam each other, one passes through all props: the one that loses least by it.
  const boxed = solid.map((part) => ({ part, bounds: grow(worldBounds(part), NEAR) }));
  const near = [...overlappingPairs(boxed)]
    .map(([a, b]) => [a.part, b.part] as const)
    .filter(([a, b]) => mayMeet(a, b));
  const touching = new Set(near.filter(([a, b]) => collide(a, b)).flat());
  const need = (part: Part): number =>
    (part.body.type === 'dynamic' ? 0 : 4) +
    (touching.has(part) ? 2 : 0) +
    (part.outline.type === 'circle' ? 1 : 0);
  const ghosts = new Set<Part>();
  for (const [a, b] of near) {
    if (ghosts.has(a) || ghosts.has(b) || collide(a, b)) continue;
    // Two links of a track are near each other, but both need their wheels.
    const mayJam = machineOf.get(a.body)?.includes(b.body) && !(touching.has(a) && touching.has(b));
    if (mayJam || overlap(a, b)) ghosts.add((need(a) - need(b) || a.mass - b.mass) <= 0 ? a : b);
  }

  const layers = new Map<Part, CollisionLayer[]>(props.map((part) => [part, []]));
  for (const part of solid) {
    const [ground, others] = [terrain, solid].map((all) => {
      const free = all.filter((other) => mayMeet(part, other));
      const met = free.filter((other) => collide(part, other));
      const isMixed = met.length > 0 && met.length < free.length;
      return { any: free.length > 0 ? met.length > 0 : filters.get(part)!.mask !== 0, isMixed };
    });
    const passes = (other: Part): boolean => !mayMeet(part, other) || !collide(part, other);
    const isBuried =
      part.body.type === 'dynamic' && terrain.some((other) => passes(other) && overlap(part, other));
    const [onTerrain, onProps] = [ground!.any && !isBuried, others!.any && !ghosts.has(part)];
    if (ground!.isMixed || others!.isMixed || (isBuried && ground!.any))
      notes.add(
        'A prop passes through all props or none, and through all terrain or none. So the collision filter is only approximated, and kept as a property, for',
        part.body,
      );
    layers.set(
      part,
      COLLISION_LAYERS.filter((layer) => (layer === 'terrain' ? onTerrain : onProps)),
    );
  }
  return layers;
}
