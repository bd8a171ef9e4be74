import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { redo, select, undo } from '../../../src-renderer/editor/documents/edits.ts';
import { currentSelection } from '../../../src-renderer/editor/documents/workspace.ts';
import { nudge, setObjects } from '../../../src-renderer/editor/selection/edit-selection.ts';
import { idsOf } from '../../../src-renderer/editor/selection/selection.ts';
import { duplicateSelected } from '../../../src-renderer/features/arrange/duplicate.ts';
import { deleteSelected, groupSelected } from '../../../src-renderer/features/arrange/object-edits.ts';
import { ungroupSelected } from '../../../src-renderer/features/arrange/ungroup.ts';
import {
  copySelected,
  cutSelected,
  pasteFromClipboard,
} from '../../../src-renderer/features/clipboard/clipboard.ts';
import { movedTo, type Place } from '../../../src-renderer/features/tree/tree-moves.ts';
import { useNotices } from '../../../src-renderer/ui/notices.ts';
import { diagnose } from '../../../src-shared/analysis/diagnose.ts';
import { plannedGoals } from '../../../src-shared/model/goals.ts';
import { missingIds } from '../../../src-shared/model/missing-names.ts';
import type { Goal } from '../../../src-shared/model/scene.ts';
import { motion, withObject, withScene } from '../../support/levels.ts';
import { dialog } from '../history/dialogs.ts';
import { fakeClipboard } from './fake-clipboard.ts';
import { trap } from './trap.ts';
import { bytes, now, open, stepsDone } from './workbench.ts';

vi.mock('../../../src-renderer/ui/dialogs.tsx', () => import('../history/dialogs.ts'));

const clipboard = fakeClipboard();

const rules = () => now().scene.rules;
const problems = () => diagnose(now()).map(({ message }) => message);

test('no edit leaves a reference dangling without a word', async () => {
  const someOf = (choices: number[]) => {
    const ids = idsOf(now().scene.objects);
    return [...new Set(choices.flatMap((choice) => ids[choice % ids.length] ?? []))];
  };
  const edits: ((other: number) => unknown)[] = [
    deleteSelected,
    duplicateSelected,
    groupSelected,
    ungroupSelected,
    cutSelected,
    copySelected,
    undo,
    redo,
    () => pasteFromClipboard('in_place'),
    () => nudge([10, 0]),
    (other) => {
      const place: Place = { side: 'above', id: someOf([other])[0] ?? '' };
      setObjects('Reorder', movedTo(now().scene.objects, currentSelection(), place));
    },
  ];
  const step = fc.tuple(
    fc.array(fc.nat(), { minLength: 1, maxLength: 6 }),
    fc.constantFrom(...edits),
    fc.nat(),
  );
  const goals: Goal[] = [
    { goal: 'deliver', objects: ['pair', 'man'], area: 'zone', count: 2 },
    { goal: 'protect', objects: ['weight'] },
  ];
  const level = withObject(withScene(trap(), { goals }), 'bench', {
    ...motion('kinematic'),
    response: { movement_target: 'pair' },
  });
  dialog.mockResolvedValue('ungroup');
  let broken = 0;

  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 12, size: 'max' }), async (steps) => {
      open(level);
      clipboard.text = '';
      const original = bytes();
      for (const [choices, change, other] of steps) {
        select(someOf(choices));
        useNotices.setState({ notices: [] });
        const before = missingIds(now().scene);
        await change(other);
        for (const { members, needed } of plannedGoals(now().scene)) {
          expect(idsOf(now().scene.objects)).toEqual(expect.arrayContaining(members));
          expect([needed > 0, needed <= members.length]).toEqual([true, true]);
        }
        const missing = missingIds(now().scene);
        const names = now().scene.missing_names ?? {};
        expect(Object.keys(names).sort()).toEqual(missing.toSorted());
        for (const id of missing)
          expect(problems().join()).toContain(`“${names[id]}”, which is not in the level`);
        if (missing.every((id) => before.includes(id))) continue;
        broken++;
        expect(
          useNotices
            .getState()
            .notices.map(({ text }) => text)
            .join(),
        ).toContain('not in the level');
      }
      const ruleIds = rules().map(({ id }) => id);
      expect(ruleIds).toEqual([...new Set(ruleIds)]);
      for (const _ of stepsDone()) undo();
      expect(bytes()).toBe(original);
    }),
  );
  expect(broken).toBeGreaterThan(30);
});
