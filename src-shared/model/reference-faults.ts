import { movableIn } from './forces.ts';
import { hierarchyOf, parentIdOf, type GroupHierarchy } from './groups.ts';
import { quoteId, type Namer } from './missing-names.ts';
import type { Fault, Reference } from './objects/definition.ts';
import { isGroup } from './objects/group.ts';
import { definitionOf } from './objects/index.ts';
import { isProp } from './objects/prop.ts';
import type { SceneObject } from './scene.ts';
import { TARGETS } from './targets.ts';
import { findSpot } from './use-spots.ts';

function whyBroken(
  { id, accepts, required }: Reference,
  hierarchy: GroupHierarchy,
  nameOf: Namer,
): string | null {
  const { wanted, fits } = TARGETS[accepts];
  if (id === undefined) return required ? `needs ${wanted}` : null;
  const object = hierarchy.byId.get(id);
  const name = nameOf(id);
  if (name === undefined) return 'uses an object that is not in the level';
  if (accepts !== 'movement_target') {
    if (!object) return `uses ${name}, which is not in the level`;
    return fits(object) ? null : `needs ${wanted}, which ${name} is not`;
  }
  // A group fits only if it holds something that a response can move.
  if (movableIn(id, hierarchy).length > 0) return null;
  const why = !object
    ? 'is not in the level'
    : isGroup(object)
      ? 'holds no prop or target'
      : `is not ${wanted}`;
  return `has the movement target ${name}, which ${why}`;
}

/** At most one fault: the target is missing, is of the wrong kind, or lacks the use spot. */
export function referenceFaults(
  reference: Reference,
  hierarchy: GroupHierarchy,
  nameOf: Namer = quoteId,
): Fault[] {
  const { path, id, spot, ignored } = reference;
  if (ignored) return [];
  const message = whyBroken(reference, hierarchy, nameOf);
  if (message) return [{ at: path, message }];
  const prop = hierarchy.byId.get(id ?? '');
  if (!spot || !isProp(prop) || findSpot(prop, spot.name)) return [];
  return [
    { at: spot.path, message: `uses the spot ${JSON.stringify(spot.name)}, which its prop does not have` },
  ];
}

export function parentWarnings(object: SceneObject, { byId, parentOf }: GroupHierarchy): Fault[] {
  const parent = parentIdOf(object);
  if (parent === undefined || parentOf.has(object.stage_object_id)) return [];
  const message = isGroup(byId.get(parent))
    ? 'The group is inside itself, so it counts as having no parent.'
    : `There is no group ${JSON.stringify(parent)}.`;
  return [{ at: ['parent'], message }];
}

/** What an object's definition warns of, and its broken references apart from its group, as whole sentences. */
export function objectWarnings(object: SceneObject, objects: SceneObject[]): Fault[] {
  const own = definitionOf(object).warnings?.(object, objects) ?? [];
  return [...referenceWarnings(object, hierarchyOf(objects)), ...own];
}

function referenceWarnings(object: SceneObject, hierarchy: GroupHierarchy): Fault[] {
  return (definitionOf(object).references?.(object) ?? []).flatMap((reference) =>
    referenceFaults(reference, hierarchy).map(({ at, message }) => ({
      at,
      message: `The ${reference.noun} ${message}.`,
    })),
  );
}
