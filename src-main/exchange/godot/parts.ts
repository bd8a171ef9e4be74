import type { BakedLevel, Filter, Named } from '../baked/format.ts';
import type { Properties, SceneFile } from './tscn.ts';

export const SCRIPTS_FOLDER = 'topple';

/** With 120 ticks a second. Godot's usual 16 and 60 are for lighter work than a tall stack. */
export const SOLVER_ITERATIONS = 48;

export function script(scene: SceneFile, name: string): Properties {
  return { script: scene.load('Script', `${SCRIPTS_FOLDER}/${name}.gd`) };
}

/** A property's key must be an identifier to be metadata, so the designer's are kept in one dictionary. */
export function metadata({ id, name, properties }: Named): Properties {
  return {
    'metadata/topple_id': id,
    'metadata/topple_name': name ?? undefined,
    'metadata/properties': Object.keys(properties).length > 0 ? properties : undefined,
  };
}

/** Each of Topple's groups becomes one of Godot's. */
export function groupsOf({ groups }: Named, level: BakedLevel): string[] {
  return groups.map((id) => level.groups.find((group) => group.id === id)?.name || id);
}

const [TERRAIN, PROPS, PROJECTILES, ALL] = [1, 2, 8, 15];

const FILTERS: (Filter & { layer: number })[] = [
  { category: TERRAIN, mask: ALL, layer: 1 },
  { category: PROPS, mask: ALL, layer: 2 },
  { category: PROJECTILES, mask: ALL - PROJECTILES, layer: 4 },
  ...Array.from({ length: ALL }, (_, mask) => ({ category: PROPS, mask, layer: 8 << mask })),
];

/** Every layer that a body may be on, for an area's mask. */
export const ALL_LAYERS = FILTERS.reduce((bits, { layer }) => bits | layer, 0);

/**
 * In Godot one body's mask is enough for a collision, where Topple needs both. So a prop that passes through something
 * is put on a layer of its own kind, which the other's mask leaves out.
 */
export function layersOf({ category, mask }: Filter): { layer: number; mask: number } {
  const ofCategory = FILTERS.filter((filter) => filter.category === category);
  const met = FILTERS.filter((other) => (other.category & mask) !== 0 && (other.mask & category) !== 0);
  return {
    layer: (ofCategory.find((filter) => filter.mask === mask) ?? ofCategory[0]!).layer,
    mask: met.reduce((bits, { layer }) => bits | layer, 0),
  };
}
