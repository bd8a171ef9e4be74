import { movementTargetFault } from './forces.ts';
import { parentIdOf, type GroupHierarchy } from './groups.ts';
import type { Fault, Reference } from './objects/definition.ts';
import { isGroup } from './objects/group.ts';
import { definitionOf } from './objects/index.ts';
import { isProp } from './objects/prop.ts';
import type { SceneObject } from './scene.ts';
import { TARGETS } from './targets.ts';
import { findSpot } from './use-spots.ts';

function whyBroken({ id, accepts, required }: Reference, hierarchy: GroupHierarchy): string | null {
  const { wanted, fits } = TARGETS[accepts];
  if (id === undefined) return required ? `needs ${wanted}` : null;
  // A group fits only if it holds something that a response can move.
  if (accepts === 'movement_target') return movementTargetFault(id, hierarchy);
  const object = hierarchy.byId.get(id);
  if (!object) return `uses ${JSON.stringify(id)}, which is not in the level`;
  return fits(object) ? null : `needs ${wanted}, which ${JSON.stringify(id)} is not`;
}

/** At most one fault: the target is missing, is of the wrong kind, or lacks the use spot. */
export function referenceFaults(reference: Reference, hierarchy: GroupHierarchy): Fault[] {
  const { path, id, spot, ignored } = reference;
  if (ignored) return [];
  const message = whyBroken(reference, hierarchy);
  if (message) return [{ at: path, message }];
  const prop = hierarchy.byId.get(id ?? '');
  if (!spot || !isProp(prop) || findSpot(prop, spot.name)) return [];
  return [
    { at: spot.path, message: `uses the spot ${JSON.stringify(spot.name)}, which its prop does not have` },
  ];
}

function parentWarnings(object: SceneObject, { byId, parentOf }: GroupHierarchy): Fault[] {
  const parent = parentIdOf(object);
  if (parent === undefined || parentOf.has(object.stage_object_id)) return [];
  const message = isGroup(byId.get(parent))
    ? 'The group is inside itself, so it counts as having no parent.'
    : `There is no group ${JSON.stringify(parent)}.`;
  return [{ at: ['parent'], message }];
}

/** Each of an object's broken references, as a whole sentence. */
export function objectWarnings(object: SceneObject, hierarchy: GroupHierarchy): Fault[] {
  const own = (definitionOf(object).references?.(object) ?? []).flatMap((reference) =>
    referenceFaults(reference, hierarchy).map(({ at, message }) => ({
      at,
      message: `The ${reference.noun} ${message}.`,
    })),
  );
  return [...own, ...parentWarnings(object, hierarchy)];
}
