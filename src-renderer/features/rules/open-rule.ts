import { create } from 'zustand';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { idsInRule, ruleLabel } from '../../../src-shared/model/rules.ts';
import type { Scene } from '../../../src-shared/model/scene.ts';
import { select } from '../../editor/documents/edits.ts';
import { currentDocument, useWorkspace } from '../../editor/documents/workspace.ts';
import { requestFrame } from '../../editor/stage/frames.ts';
import type { Dispose } from '../../ui/dispose.ts';
import { notify } from '../../ui/notices.ts';

interface OpenRuleState {
  /** The place in the level's list of the rule that is open for editing. */
  openRule: number | null;
}

export const useOpenRule = create<OpenRuleState>(() => ({ openRule: null }));

export function openRule(index: number | null): void {
  useOpenRule.setState({ openRule: index });
  requestFrame();
}

/** The rules are listed when nothing is selected. */
function showRule(index: number): void {
  select([]);
  openRule(index);
}

function flagOrphanedRules(before: Scene, now: Scene): void {
  if (now.rules !== before.rules || now.rules.length === 0 || now.objects.length >= before.objects.length)
    return;
  const [had, has] = [hierarchyOf(before.objects).byId, hierarchyOf(now.objects).byId];
  const orphaned = [...now.rules.keys()].filter((index) =>
    idsInRule(now.rules[index]!).some((id) => had.has(id) && !has.has(id)),
  );
  const [first] = orphaned;
  if (first === undefined) return;
  const who =
    orphaned.length > 1 ? plural(orphaned.length, 'rule') : `“${ruleLabel(now.rules[first]!, first)}”`;
  notify(`${who} used what was deleted, and will not work until that is mended.`, 'info', {
    label: 'Show',
    run: () => showRule(first),
  });
}

/** Shuts the open rule when the designer moves on, and says when a deletion breaks a rule. */
export function followRules(): Dispose {
  return useWorkspace.subscribe((now, before) => {
    const [document, earlier] = [currentDocument(now), currentDocument(before)];
    const movedOn = document?.file !== earlier?.file || document?.selection !== earlier?.selection;
    if (movedOn && useOpenRule.getState().openRule !== null) openRule(null);
    if (document && document.file === earlier?.file) flagOrphanedRules(earlier.scene, document.scene);
  });
}
