import type { NewId } from './create.ts';
import { fieldVectorOf } from './forces.ts';
import { goalsAfter } from './goal-edits.ts';
import { hierarchyOf, ungrouped, type GroupHierarchy } from './groups.ts';
import { withValueAt } from './json.ts';
import type { Reference } from './objects/definition.ts';
import { isGroup } from './objects/group.ts';
import { referencesOf, remapReferences } from './references.ts';
import { ruleFaults } from './rule-faults.ts';
import { awaitedKey, waitsForAll } from './rule-members.ts';
import { idsIn } from './rules.ts';
import { byId, type Effect, type Group, type Rule, type Scene, type SceneObject } from './scene.ts';
import { TARGETS } from './targets.ts';

/** The result of removing some groups, and what could not be preserved. */
export interface Ungrouping extends Pick<Scene, 'objects' | 'rules' | 'goals'> {
  /** The groups whose gravity fields are lost. */
  fields: Group[];
  /** Objects that used a group in a key that holds one id, and so cannot name all its members. */
  stranded: { object: SceneObject; reference: Reference }[];
  /** The old indices of the rules that ask about a group as a whole, which its members cannot stand in for. */
  strandedRules: number[];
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

/** Whether the reference is to a group taken together, in a condition or in a trigger that waits for all. */
function isCollective({ when }: Rule, { path: [part] }: Reference): boolean {
  return part === 'if' || (part === 'when' && waitsForAll(when));
}

/** Points each collective reference at the members, where they can say the same: all and none can, as can a group of one. */
function withCollectivesOpened(rule: Rule, opened: Set<string>, hierarchy: GroupHierarchy): Rule {
  return referencesOf(rule).reduceRight((changed, reference) => {
    if (reference.ignored || !opened.has(reference.id ?? '') || !isCollective(rule, reference))
      return changed;
    const members = membersFor(reference, opened, hierarchy);
    const index = reference.path[1];
    if (typeof index === 'number') {
      const condition = changed.if![index]!;
      if (members.length === 0 || (members.length > 1 && condition.match === 'any')) return changed;
      return {
        ...changed,
        if: changed.if!.toSpliced(index, 1, ...members.map((object) => ({ ...condition, object }))),
      };
    }
    if (members.length !== 1) return changed;
    const isAlone = index === awaitedKey(rule.when, hierarchy) && !isGroup(hierarchy.byId.get(members[0]!));
    const named = withValueAt(changed, reference.path, members[0]);
    return isAlone ? withValueAt(named, ['when', 'all'], undefined) : named;
  }, rule);
}

/**
 * Splits an effect on a group into one for each member, and a rule triggered by a group into one rule for each member.
 */
function rulesForMembers(rule: Rule, opened: Set<string>, scene: Scene): Rule[] {
  const reference = referencesOf(rule).findLast(
    (one) => !one.ignored && opened.has(one.id ?? '') && !isCollective(rule, one),
  );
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
  const strandedRules: number[] = [];
  const rules = scene.rules.flatMap((written, index) => {
    const rule = withCollectivesOpened(written, opened, hierarchy);
    if (idsIn(referencesOf(rule).filter((one) => isCollective(rule, one))).some((id) => opened.has(id)))
      strandedRules.push(index);
    const split = rulesForMembers(rule, opened, scene);
    if (split.length > 1 && rule.repeat === 'once' && !rule.then.every(isIdempotent))
      multiplied.push({ index, count: split.length });
    return split.map((each, place) => (place === 0 ? each : { ...each, id: newId('rule') }));
  });
  const fields = groupIds
    .map((id) => hierarchy.byId.get(id))
    .filter(isGroup)
    .filter(fieldVectorOf);
  return { objects, rules, goals: goalsAfter(scene, objects), fields, stranded, strandedRules, multiplied };
}
