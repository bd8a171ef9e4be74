import type { Outline } from '../../math/outline.ts';
import type { Vec } from '../../math/vec.ts';
import { sameData } from '../json.ts';
import type { Placeholder, SceneObject } from '../scene.ts';
import { traits, type ObjectDefinition } from './definition.ts';
import { storable } from './placement.ts';

/** What stands in for a missing asset or an unknown type. */
export const STAND_IN: Outline = { type: 'box', size: [60, 60] };

/** It has none of the keys that the other types share: no name, group, flags or properties. */
export function isPlaceholder(object: SceneObject | undefined): object is Placeholder {
  return object?.type === 'placeholder';
}

function positionOf({ entry: { position } }: Placeholder): Vec | undefined {
  const [x, y] = Array.isArray(position) ? position : [];
  return typeof x === 'number' && typeof y === 'number' ? [x, y] : undefined;
}

export const PLACEHOLDER: ObjectDefinition<Placeholder> = {
  traits: traits('snaps'),
  create: (id, position) => ({
    type: 'placeholder',
    stage_object_id: id,
    entry: { type: 'unknown', stage_object_id: id, position },
  }),
  label: ({ entry }) => `Unknown type ${JSON.stringify(entry['type'])}`,
  shape: (object) => ({ position: positionOf(object) ?? [60, 60], rotation: 0, outline: STAND_IN }),
  transform(object, by) {
    const position = positionOf(object);
    // Leave a position with a third coordinate alone, since moving it would lose that.
    if (!position || !sameData(position, object.entry['position'])) return object;
    return { ...object, entry: { ...object.entry, position: storable(by.point(position)) } };
  },
  targetKinds: () => [],
  exported: { layer: 'other', settings: ({ entry }) => entry },
};
