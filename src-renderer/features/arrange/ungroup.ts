import { outermost } from '../../../src-shared/model/groups.ts';
import { objectLabel } from '../../../src-shared/model/naming.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { ruleLabel } from '../../../src-shared/model/rules.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { ungroup, type Ungrouping } from '../../../src-shared/model/ungrouping.ts';
import { newId } from '../../editor/documents/edits.ts';
import { currentLevel, currentSelection } from '../../editor/documents/workspace.ts';
import { setContent } from '../../editor/selection/edit-selection.ts';
import { currentHierarchy, idsOf } from '../../editor/selection/selection.ts';
import { focusStage } from '../../editor/stage/input.ts';
import { ask } from '../../ui/dialogs.tsx';
import { notify } from '../../ui/notices.ts';
import { explainLocks, lockedAmong } from './locks.ts';

/** A sentence for each thing that would not work as before. */
function lossesOf(
  { fields, stranded, strandedRules, multiplied }: Ungrouping,
  { scene, ...catalogue }: Level,
): string[] {
  const named = (object: SceneObject): string => `“${objectLabel(object, catalogue)}”`;
  return [
    ...fields.map((group) => `The gravity field of ${named(group)} will be removed.`),
    ...stranded.map(
      ({ object, reference }) =>
        `The ${reference.noun} of ${named(object)} uses the group, and will not work until you choose something else.`,
    ),
    ...strandedRules.map(
      (index) =>
        `“${ruleLabel(scene.rules[index]!, index)}” asks about the group as a whole, and will not fire until you choose something else.`,
    ),
    ...multiplied.map(
      ({ index, count }) =>
        `“${ruleLabel(scene.rules[index]!, index)}” fires once for the whole group. It will become ${count} rules, each of which can fire once.`,
    ),
  ];
}

/** A locked group is kept, since ungrouping would remove its lock. Asks first if the level would play differently. */
export async function ungroupSelected(): Promise<void> {
  const [level, hierarchy] = [currentLevel()!, currentHierarchy()];
  const chosen = outermost(hierarchy, currentSelection());
  const groups = chosen.map((id) => hierarchy.byId.get(id)).filter(isGroup);
  const opened = new Set(idsOf(groups));
  for (const id of idsOf(lockedAmong(groups))) opened.delete(id);
  explainLocks(groups, 'ungrouped');
  if (opened.size === 0) return;

  const result = ungroup(level.scene, [...opened], newId);
  const losses = lossesOf(result, level);
  if (losses.length > 0) {
    const answer = await ask({
      title: 'Ungroup?',
      body: losses.join(' '),
      answers: [{ answer: 'ungroup', label: 'Ungroup', look: 'danger' }],
    });
    focusStage();
    if (!answer) return;
    // Another program may have changed the file while the dialog was open, which makes the answer stale.
    if (currentLevel()?.scene !== level.scene) return notify('The level changed, so nothing was ungrouped.');
  }
  const freed = chosen.flatMap((id) => (opened.has(id) ? idsOf(hierarchy.membersOf.get(id) ?? []) : id));
  setContent('Ungroup', result, freed);
  const added = result.rules.length - level.scene.rules.length;
  if (added > 0) notify(`Added ${plural(added, 'rule')}, so that each member does what the group did.`);
}
