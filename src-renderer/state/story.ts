import { create } from 'zustand';
import { familyOf } from '../../src-shared/model/groups.ts';
import { plural } from '../../src-shared/model/problem.ts';
import { idsInRule, ruleLabel, type Role } from '../../src-shared/model/rules.ts';
import type { Scene } from '../../src-shared/model/scene.ts';
import { chooseTool, useEditor } from './editor.ts';
import { select } from './edits.ts';
import { requestFrame } from './frames.ts';
import { notify } from './notices.ts';
import { currentDocument, useWorkspace } from './workspace.ts';

export interface Picking {
  /** Tells one field's button from another's. */
  key: string;
  role: Role;
  choose: (id: string) => void;
}

interface StoryState {
  /** The place in the level's list of the rule that is open for editing. */
  openRule: number | null;
  picking: Picking | null;
}

export const useStory = create<StoryState>(() => ({ openRule: null, picking: null }));

export function openRule(index: number | null): void {
  useStory.setState({ openRule: index });
  requestFrame();
}

/** The rules are listed when nothing is selected. */
function showRule(index: number): void {
  select([]);
  openRule(index);
}

/** The next click on a fitting object goes to `choose`, and leaves the selection as it is. */
export function startPicking(picking: Picking): void {
  chooseTool('pick');
  useStory.setState({ picking });
}

useEditor.subscribe(({ tool }) => {
  if (tool !== 'pick' && useStory.getState().picking) useStory.setState({ picking: null });
});

function flagOrphanedRules(before: Scene, now: Scene): void {
  if (now.rules !== before.rules || now.rules.length === 0 || now.objects.length >= before.objects.length)
    return;
  const [had, has] = [familyOf(before.objects).byId, familyOf(now.objects).byId];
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

useWorkspace.subscribe((now, before) => {
  const [document, earlier] = [currentDocument(now), currentDocument(before)];
  const movedOn = document?.file !== earlier?.file || document?.selection !== earlier?.selection;
  if (movedOn && useStory.getState().openRule !== null) openRule(null);
  // `choose` edits the level as it was when the picking began, and an undo may have taken its rule away.
  if (useStory.getState().picking && (movedOn || document?.scene !== earlier?.scene)) chooseTool('select');
  if (document && document.file === earlier?.file) flagOrphanedRules(earlier.scene, document.scene);
});
