import { create } from 'zustand';
import { goalLabel } from '../../../src-shared/model/goals.ts';
import { nameSome, objectLabel } from '../../../src-shared/model/naming.ts';
import { idsUsedBy, type ReferenceHolder } from '../../../src-shared/model/references.ts';
import { ruleLabel } from '../../../src-shared/model/rules.ts';
import type { Level, Scene } from '../../../src-shared/model/scene.ts';
import { select } from '../../editor/documents/edits.ts';
import { currentDocument, currentLevel, useWorkspace } from '../../editor/documents/workspace.ts';
import { idsOf } from '../../editor/selection/selection.ts';
import { requestFrame } from '../../editor/stage/frames.ts';
import type { Dispose } from '../../ui/dispose.ts';
import { notify } from '../../ui/notices.ts';

interface OpenRuleState {
  /** The index in the level's rules of the rule that is open for editing. */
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

/** Shows a notice that names the objects that an edit removed, and the rules, goals and objects that still use them. */
function announceMissing(before: Scene, level: Level): void {
  const { rules, objects, goals = [], missing_names: names = {} } = level.scene;
  const lost = Object.keys(names).filter((id) => !Object.hasOwn(before.missing_names ?? {}, id));
  if (lost.length === 0) return;
  const lostIds = new Set(lost);
  const isBroken = (holder: ReferenceHolder): boolean => idsUsedBy(holder).some((id) => lostIds.has(id));
  const brokenRules = [...rules.keys()].filter((index) => isBroken(rules[index]!));
  const brokenObjects = objects.filter(isBroken);
  const users = [
    ...brokenRules.map((index) => ruleLabel(rules[index]!, index)),
    ...goals.flatMap((goal, index) => (isBroken(goal) ? goalLabel(index) : [])),
    ...brokenObjects.map((object) => objectLabel(object, level)),
  ];
  if (users.length === 0) return;
  const quoted = (labels: string[]): string => nameSome([...new Set(labels)].map((label) => `“${label}”`));
  const who = `${quoted(users)} ${new Set(users).size > 1 ? 'use' : 'uses'}`;
  const what = lost.map((id) => names[id]!);
  notify(`${who} ${quoted(what)}, which ${new Set(what).size > 1 ? 'are' : 'is'} not in the level.`, 'info', {
    label: 'Show',
    run: () => (brokenRules.length > 0 ? showRule(brokenRules[0]!) : select(idsOf(brokenObjects))),
  });
}

/** Closes the open rule when the selection or the level changes, and warns when an edit breaks a reference. */
export function followRules(): Dispose {
  return useWorkspace.subscribe((now, before) => {
    const [document, earlier] = [currentDocument(now), currentDocument(before)];
    const movedOn = document?.file !== earlier?.file || document?.selection !== earlier?.selection;
    if (movedOn && useOpenRule.getState().openRule !== null) openRule(null);
    if (document && document.file === earlier?.file && document.scene !== earlier.scene)
      announceMissing(earlier.scene, currentLevel(now)!);
  });
}
