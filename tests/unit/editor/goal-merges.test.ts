import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SCENE } from '../../../src-main/documents/formats.ts';
import { readText } from '../../../src-main/documents/read.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import { runCommand } from '../../../src-renderer/editor/commands/registry.ts';
import { select } from '../../../src-renderer/editor/documents/edits.ts';
import { nudge } from '../../../src-renderer/editor/selection/edit-selection.ts';
import { idsOf } from '../../../src-renderer/editor/selection/selection.ts';
import { duplicateSelected } from '../../../src-renderer/features/arrange/duplicate.ts';
import { deleteSelected, groupSelected } from '../../../src-renderer/features/arrange/object-edits.ts';
import { ungroupSelected } from '../../../src-renderer/features/arrange/ungroup.ts';
import { mergeScenes } from '../../../src-shared/analysis/merge-levels.ts';
import { plannedGoals } from '../../../src-shared/model/goals.ts';
import type { Choices } from '../../../src-shared/model/merge-versions.ts';
import type { Goal, Scene } from '../../../src-shared/model/scene.ts';
import { ASSETS } from '../../support/levels.ts';
import { COLLECT, DELIVER, DESTROY, PROTECT, temple } from './temple.ts';
import { now, open } from './workbench.ts';

function merge(base: Scene, ours: Scene, theirs: Scene, choices: Choices = {}) {
  const { merged, conflicts } = mergeScenes({ base, ours, theirs }, choices, { assets: ASSETS, tuning: {} });
  const questions = conflicts.map((each) => [each.place.join(' › '), each.ours, each.theirs]);
  return { merged, goals: merged.goals, questions };
}

const having = (...goals: Goal[]) => temple(goals).scene;
const coins = (...objects: string[]): Goal => ({ ...COLLECT, objects });

function after(ids: string[], change: () => void) {
  open(temple());
  select(ids);
  change();
  return now().scene;
}

test('two people who add different goals or members both keep theirs', () => {
  expect(merge(having(), having(DELIVER), having(PROTECT))).toMatchObject({
    goals: [DELIVER, PROTECT],
    questions: [],
  });
  expect(merge(having(), having(DELIVER), having(DELIVER)).goals).toEqual([DELIVER]);
  const gate = (...more: string[]) => having({ ...DESTROY, objects: ['gate', ...more] });
  expect(merge(gate(), gate('vase'), gate('pig'))).toMatchObject({
    goals: gate('vase', 'pig').goals,
    questions: [],
  });
});

test('members that each side takes out leave the count sound', () => {
  const { goals } = merge(having(COLLECT), having(coins('coin0', 'coin1')), having(coins('coin1', 'coin2')));
  expect(goals).toEqual([{ ...coins('coin1'), count: 1 }]);
});

test('conflicts name things as the editor does', () => {
  const counting = (count: number) => having({ ...COLLECT, count });
  expect(merge(counting(2), counting(1), counting(3)).questions).toEqual([
    ['Collect any 2 of 3 × Coin › How many', '1', '3'],
  ]);
  expect(
    merge(having(DESTROY), having(), having({ ...DESTROY, objects: ['gate', 'vase'] })).questions,
  ).toEqual([['Destroy Gate', 'Deleted', 'Kept, with Members: Gate and Vase']]);
});

test('a member that one side deleted is a member again if the merge keeps it', () => {
  const sides = [
    temple().scene,
    after(['gate'], deleteSelected),
    after(['gate'], () => nudge([10, 0])),
  ] as const;
  expect(merge(...sides, 'theirs').goals).toEqual(temple().scene.goals);
  expect(merge(...sides, 'ours').goals).toEqual([DELIVER, COLLECT, PROTECT]);
});

test('deleting what the other side has made a goal of is a question', () => {
  const sides = [
    temple().scene,
    after(['pig'], deleteSelected),
    after(['pig'], () => runCommand('protectGoal')),
  ] as const;
  expect(merge(...sides)).toMatchObject({
    goals: temple().scene.goals,
    questions: [['Small pig at 2000, 980', 'Deleted', 'Kept, for Goal 4']],
  });
});

test(
  'any edits of two people merge to goals that are sound, and one person’s merge to just those',
  { tags: ['slow'] },
  async () => {
    const changes = [
      deleteSelected,
      duplicateSelected,
      groupSelected,
      ungroupSelected,
      () => nudge([10, 0]),
      ...(['destroyGoal', 'collectGoal', 'protectGoal', 'removeFromGoals'] as const).map(
        (id) => () => runCommand(id),
      ),
    ];
    const session = fc.array(
      fc.tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), fc.constantFrom(...changes)),
      { maxLength: 5 },
    );
    const edited = async (steps: [number[], () => unknown][]) => {
      open(temple());
      for (const [choices, change] of steps) {
        const ids = idsOf(now().scene.objects);
        select([...new Set(choices.flatMap((choice) => ids[choice % ids.length] ?? []))]);
        await change();
      }
      return readText(SCENE, canonicalText(SCENE, now().scene), '').value;
    };
    await fc.assert(
      fc.asyncProperty(
        session,
        session,
        fc.constantFrom<Choices>('ours', 'theirs'),
        async (first, second, choices) => {
          const [base, ours, theirs] = [await edited([]), await edited(first), await edited(second)];
          expect(merge(base, ours, base)).toMatchObject({ goals: ours.goals, questions: [] });
          expect(merge(base, base, theirs)).toMatchObject({ goals: theirs.goals, questions: [] });
          const { merged } = merge(base, ours, theirs, choices);
          for (const { members, needed } of plannedGoals(merged)) {
            expect(idsOf(merged.objects)).toEqual(expect.arrayContaining(members));
            expect([needed > 0, needed <= members.length]).toEqual([true, true]);
          }
        },
      ),
      { numRuns: 200 },
    );
  },
);
