import type { NewId } from './create.ts';
import { fieldVectorOf } from './forces.ts';
import { goalsAfter } from './goal-edits.ts';
import { hierarchyOf, ungrouped, type GroupHierarchy } from './groups.ts';
import { withValueAt } from './json.ts';
import type { Reference } from './objects/definition.ts';
import { isGroup } from './objects/group.ts';
import { referencesOf, remapReferences } from './references.ts';
import { ruleFaults } from './rule-faults.ts';
import { byId, type Effect, type Group, type Rule, type Scene, type SceneObject } from './scene.ts';
import { TARGETS } from './targets.ts';

/** The result of removing some groups, and what could not be preserved. */
export interface Ungrouping extends Pick<Scene, 'objects' | 'rules' | 'goals'> {
  /** The groups whose gravity fields are lost. */
  fields: Group[];
  /** Objects that used a group in a key that holds one id, and so cannot name all its members. */
  stranded: { object: SceneObject; reference: Reference }[];
  /** Rules that fired once for a whole group, and will now fire once for each member. `index` is the old index. */
  multiplied: { index: number; count: number }[];
}

/** The members that the reference could name instead, in id order. A nested group that is kept counts as one member. */
function membersFor({ id, accepts }: Reference, opened: Set<string>, hierarchy: GroupHierarchy): string[] {
  const freed = (group: string): SceneObject[] =>
    (hierarchy.membersOf.get(group) ?? []).flatMap((member) =>
      opened.has(member.stage_object_id) ? freed(member.stage_object_id) : member,
    );
  return freed(id!)
    .filter(TARGETS[accepts].fits)
    .sort(byId)
    .map((member) => member.stage_object_id);
}

/** Doing it again changes nothing. */
function isIdempotent({ do: kind, object }: Effect): boolean {
  return (
    kind === 'win' || kind === 'lose' || (object !== undefined && ['remove', 'release', 'cut'].includes(kind))
  );
}

/**
 * Splits an effect on a group into one for each member, and a rule triggered by a group into one rule for each member.
 */
function rulesForMembers(rule: Rule, opened: Set<string>, scene: Scene): Rule[] {
  const reference = referencesOf(rule).findLast(({ id, ignored }) => !ignored && opened.has(id ?? ''));
  if (!reference) return [rule];
  const members = membersFor(reference, opened, hierarchyOf(scene.objects));
  if (members.length === 0)
    return rulesForMembers(rule, new Set([...opened].filter((id) => id !== reference.id)), scene);
  const [part, index] = reference.path;
  const works = ({ when, then: effects }: Rule): boolean => {
    const alone = { ...rule, when, then: typeof index === 'number' ? [effects[index]!] : [] };
    return ruleFaults(alone, scene).every(({ at }) => at[0] !== part);
  };
  const variants = members.map((member) => withValueAt(rule, reference.path, member));
  // Skip members that the rule cannot affect, such as a fixed wall that is pushed, since each would raise a warning.
  const kept = variants.some(works) ? variants.filter(works) : variants;
  if (typeof index !== 'number') return kept.flatMap((variant) => rulesForMembers(variant, opened, scene));
  const effects = kept.map((variant) => variant.then[index]!);
  return rulesForMembers({ ...rule, then: rule.then.toSpliced(index, 1, ...effects) }, opened, scene);
}

/** Removes the groups. What named one of them names its members instead, wherever it can. */
export function ungroup(scene: Scene, groupIds: string[], newId: NewId): Ungrouping {
  const hierarchy = hierarchyOf(scene.objects);
  const opened = new Set(groupIds);
  const [stranded, multiplied]: [Ungrouping['stranded'], Ungrouping['multiplied']] = [[], []];
  const objects = ungrouped(scene.objects, groupIds).map((object) =>
    remapReferences(object, (id, reference) => {
      if (!opened.has(id)) return id;
      const members = membersFor(reference, opened, hierarchy);
      if (members.length === 1) return members[0];
      if (!reference.ignored) stranded.push({ object, reference });
      return id;
    }),
  );
  const rules = scene.rules.flatMap((rule, index) => {
    const split = rulesForMembers(rule, opened, scene);
    if (split.length > 1 && rule.repeat === 'once' && !rule.then.every(isIdempotent))
      multiplied.push({ index, count: split.length });
    return split.map((each, place) => (place === 0 ? each : { ...each, id: newId('rule') }));
  });
  const fields = groupIds
    .map((id) => hierarchy.byId.get(id))
    .filter(isGroup)
    .filter(fieldVectorOf);
  return { objects, rules, goals: goalsAfter(scene, objects), fields, stranded, multiplied };
}
