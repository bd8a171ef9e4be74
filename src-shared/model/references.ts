import type { Vec } from '../math/vec.ts';
import { goalsAfter } from './goal-edits.ts';
import { goalReferences } from './goals.ts';
import { hierarchyOf, parentIdOf, withMembers, withoutObjects } from './groups.ts';
import { sameData, withValueAt } from './json.ts';
import type { Destination, Reference } from './objects/definition.ts';
import { isGroup } from './objects/group.ts';
import { definitionOf } from './objects/index.ts';
import { storable } from './objects/placement.ts';
import { idsIn, ruleDestinations, ruleReferences } from './rules.ts';
import type { Goal, Rule, Scene, SceneObject } from './scene.ts';
import { TARGETS } from './targets.ts';

/** What can refer to objects. Each operation below returns the same holder when it has nothing to change. */
export type ReferenceHolder = SceneObject | Rule | Goal;

const isRule = (holder: ReferenceHolder): holder is Rule => 'when' in holder;
const isGoal = (holder: ReferenceHolder): holder is Goal => 'goal' in holder;

/** Includes keys that name nothing yet, and keys that are ignored. An object's group is the last. */
export function referencesOf(holder: ReferenceHolder): Reference[] {
  if (isRule(holder)) return ruleReferences(holder);
  if (isGoal(holder)) return goalReferences(holder);
  const own = definitionOf(holder).references?.(holder) ?? [];
  const id = parentIdOf(holder);
  return id === undefined
    ? own
    : [...own, { path: ['parent'], id, accepts: 'group', onMissing: 'clear', noun: 'object' }];
}

export function idsUsedBy(holder: ReferenceHolder): string[] {
  return idsIn(referencesOf(holder));
}

export function destinationsOf(holder: ReferenceHolder): Destination[] {
  if (isGoal(holder)) return [];
  return isRule(holder) ? ruleDestinations(holder) : (definitionOf(holder).destinations?.(holder) ?? []);
}

/** Points each reference at the id that `map` gives for its own. Where that is undefined, the key is removed. */
export function remapReferences<Holder extends ReferenceHolder>(
  holder: Holder,
  map: (id: string, reference: Reference) => string | undefined,
): Holder {
  // Go in reverse, so that removing a list entry does not shift those still to come.
  return referencesOf(holder).reduceRight((changed, reference) => {
    const id = reference.id === undefined ? undefined : map(reference.id, reference);
    return id === reference.id ? changed : withValueAt(changed, reference.path, id);
  }, holder);
}

/** Updates references to renamed use spots of these props. `renamed` maps old names to new ones. */
export function renameSpotUses<Holder extends ReferenceHolder>(
  holder: Holder,
  propIds: ReadonlySet<string>,
  renamed: ReadonlyMap<string, string>,
): Holder {
  return referencesOf(holder).reduce((changed, { id, spot }) => {
    if (id === undefined || !propIds.has(id) || spot?.name === undefined) return changed;
    return renamed.has(spot.name) ? withValueAt(changed, spot.path, renamed.get(spot.name)) : changed;
  }, holder);
}

/**
 * Maps the holder's destinations, such as where a stickman walks to. One that is only an x is treated as at y = 0.
 * Where `map` returns undefined, the destination stays.
 */
export function moveDestinations<Holder extends ReferenceHolder>(
  holder: Holder,
  map: (point: Vec, destination: Destination) => Vec | undefined,
): Holder {
  return destinationsOf(holder).reduce((changed, destination) => {
    const { path, value } = destination;
    const to = map(typeof value === 'number' ? [value, 0] : value, destination);
    if (!to) return changed;
    return withValueAt(changed, path, typeof value === 'number' ? storable(to)[0] : storable(to));
  }, holder);
}

/** The objects that one of a rule's destinations moves with. A group is expanded to its members. */
export function destinationOwners({ owners = [] }: Destination, objects: SceneObject[]): SceneObject[] {
  const hierarchy = hierarchyOf(objects);
  const named = [...withMembers(hierarchy, owners)].flatMap((id) => hierarchy.byId.get(id) ?? []);
  return (owners.length > 0 ? named : objects.filter(TARGETS.stickman.fits)).filter(
    (owner) => !isGroup(owner),
  );
}

/**
 * Deletes the objects, all that their groups hold, and each group that this leaves empty. Then each reference to
 * what has gone does as its `onMissing` says, and each goal is kept sound.
 */
export function deleteObjects(
  scene: Pick<Scene, 'objects' | 'rules' | 'goals'>,
  ids: string[],
): Pick<Scene, 'objects' | 'rules' | 'goals'> {
  const { objects, rules } = scene;
  const left = withoutObjects(objects, ids);
  const [had, has] = [hierarchyOf(objects).byId, hierarchyOf(left).byId];
  const isGone = (id: string | undefined): boolean => id !== undefined && had.has(id) && !has.has(id);
  const goesToo = (holder: ReferenceHolder): boolean =>
    referencesOf(holder).some(
      ({ id, onMissing, ignored }) => onMissing === 'delete' && !ignored && isGone(id),
    );
  const dependants = left.filter(goesToo).map((object) => object.stage_object_id);
  if (dependants.length > 0) return deleteObjects(scene, [...ids, ...dependants]);

  const cleared = <Holder extends ReferenceHolder>(holder: Holder): Holder =>
    remapReferences(holder, (id, { onMissing }) => (onMissing === 'clear' && isGone(id) ? undefined : id));
  const keptRules = rules.filter((rule) => !goesToo(rule)).map(cleared);
  return {
    objects: left.map(cleared),
    rules: sameData(keptRules, rules) ? rules : keptRules,
    goals: goalsAfter(scene, left),
  };
}
