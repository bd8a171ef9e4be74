import { describe, expect, test } from 'vitest';
import { runCommand } from '../../../src-renderer/editor/commands/registry.ts';
import { select, undo } from '../../../src-renderer/editor/documents/edits.ts';
import { selectedObjects } from '../../../src-renderer/editor/documents/workspace.ts';
import { copyableSelection } from '../../../src-renderer/editor/documents/additions.ts';
import { toolKey } from '../../../src-renderer/editor/tools/controller.ts';
import { useEditor } from '../../../src-renderer/editor/tools/tool-state.ts';
import { duplicateSelected } from '../../../src-renderer/features/arrange/duplicate.ts';
import { deleteSelected, groupSelected } from '../../../src-renderer/features/arrange/object-edits.ts';
import { repeatInRow } from '../../../src-renderer/features/arrange/repeat.ts';
import { ungroupSelected } from '../../../src-renderer/features/arrange/ungroup.ts';
import {
  copySelected,
  cutSelected,
  pasteFromClipboard,
} from '../../../src-renderer/features/clipboard/clipboard.ts';
import { startGoalPicking } from '../../../src-renderer/features/goals/picking.ts';
import { differences } from '../../../src-renderer/features/recovery/differences.ts';
import { diagnose } from '../../../src-shared/analysis/diagnose.ts';
import { plannedGoalSentence } from '../../../src-shared/model/goal-text.ts';
import { plannedGoals } from '../../../src-shared/model/goals.ts';
import type { Goal, Level } from '../../../src-shared/model/scene.ts';
import { rule } from '../../support/behaviours.ts';
import { ground, levelOf, motion, sling, withObject, withScene } from '../../support/levels.ts';
import { fakeClipboard } from './fake-clipboard.ts';
import { COLLECT, DELIVER, DESTROY, PROTECT, temple } from './temple.ts';
import { bytes, click, drag, lastNotice, now, open, stepsDone } from './workbench.ts';

fakeClipboard();

const said = () => plannedGoals(now().scene).map((plan) => plannedGoalSentence(plan, now()));
const problems = (level: Level) =>
  diagnose(level).flatMap(({ kind, message }) => (kind === 'goal' || kind === 'game' ? message : []));
const press = (...keys: string[]) => keys.forEach((key) => toolKey(key, false));

async function withSelected(ids: string[], action: () => unknown) {
  select(ids);
  await action();
}

describe('picking goals', () => {
  test('the selection makes a goal or joins one, and the usual goal gives way', () => {
    open(temple([]));
    const original = bytes();
    select(['vase', 'ground']);
    runCommand('protectGoal');
    expect(said()).toEqual(['Protect Vase', 'Destroy every unprotected pig']);
    select(['gate']);
    runCommand('destroyGoal');
    expect(lastNotice()).toBe('A win no longer needs every pig destroyed.');
    select(['idols']);
    runCommand('destroyGoal');
    expect(said()).toEqual(['Protect Vase', 'Destroy Gate and Idols']);
    select(['vase', 'idol1', 'gate']);
    runCommand('removeFromGoals');
    expect(said()).toEqual(['Destroy 2 × Idol']);
    expect(stepsDone()).toHaveLength(4);
    for (const _ of stepsDone()) undo();
    expect(bytes()).toBe(original);
  });

  test.each<[string, () => void, object]>([
    ['clicked', () => click([1750, 850]), { stage_object_id: 'pit' }],
    ['reached by the keys', () => press('ArrowRight', 'Enter'), { stage_object_id: 'pit' }],
    ['dragged out', () => drag([502, 301], [799, 498]), { position: [650, 400], size: [300, 200] }],
  ])('an area to deliver to is %s, in one step with its goal', (_, choose, expected) => {
    open(temple([]));
    select(['idols']);
    runCommand('deliverGoal');
    expect(stepsDone()).toEqual([]);
    choose();
    const [goal] = now().scene.goals!;
    expect(now().scene.objects.find(({ stage_object_id: id }) => id === goal!.area)).toMatchObject(expected);
    expect([goal!.objects, stepsDone(), useEditor.getState().tool]).toEqual([
      ['idols'],
      ['Add goal'],
      'select',
    ]);
  });

  test('members are added and taken out on the stage, until an undo makes the picking stale', () => {
    open(temple([DESTROY]));
    startGoalPicking({ tool: 'goalMembers', kind: 'destroy', goal: 0 });
    drag([950, 900], [1120, 990]);
    click([1400, 980]);
    press('ArrowLeft', 'Enter');
    expect(said()).toEqual(['Destroy 2 × Coin and Small pig']);
    expect([stepsDone().length, selectedObjects()]).toEqual([3, []]);
    undo();
    expect(useEditor.getState().tool).toBe('select');
  });
});

describe('editing members', () => {
  test('a deleted member leaves, the count stays sound, an emptied goal goes, and a deleted area is named', async () => {
    open(temple());
    await withSelected(['coin0', 'coin1', 'gate', 'vase'], deleteSelected);
    expect(now().scene.goals).toEqual([DELIVER, { ...COLLECT, objects: ['coin2'], count: 1 }]);
    await withSelected(['pit'], deleteSelected);
    expect(problems(now())).toEqual(['Goal 1 uses “Pit”, which is not in the level.']);
    await withSelected(['idols', 'coin2'], deleteSelected);
    expect(Object.keys(now().scene)).not.toContain('goals');
    expect(differences(now().scene, temple().scene)).toContain('changes the goals');
  });

  test('what is cut and pasted is still a member, with the count and the text that it had', async () => {
    open(temple([DELIVER, COLLECT, DESTROY]));
    await withSelected(['idol0', 'coin1', 'coin2', 'gate'], cutSelected);
    await pasteFromClipboard('in_place');
    expect(now().scene.goals).toEqual([{ ...DELIVER, objects: ['idols', 'idol0'] }, COLLECT, DESTROY]);
    expect(now().scene.missing_names).toBeUndefined();
  });

  test('a copy joins its own goal, and one that comes with its area gets a goal of its own', async () => {
    const other: Goal = { ...COLLECT, objects: ['gate', 'vase', 'pig'] };
    open(temple([DELIVER, other, COLLECT]));
    await withSelected(['idol0', 'coin0'], duplicateSelected);
    await withSelected(['coin1'], () =>
      repeatInRow(copyableSelection(), { copies: 2, direction: 'up', gap: 5 }),
    );
    expect(plannedGoals(now().scene).map(({ members, needed }) => [members.length, needed])).toEqual([
      [4, 4],
      [3, 2],
      [6, 2],
    ]);
    await withSelected(['idols', 'pit'], duplicateSelected);
    expect(now().scene.goals!.map(({ area }) => area)).toEqual([
      'pit',
      undefined,
      undefined,
      expect.stringMatching(/^area/),
    ]);
  });

  test('a copy takes its goal to another level, or joins the like goal there', async () => {
    open(temple());
    await withSelected(['idol0', 'coin0'], copySelected);
    open(levelOf([ground(), sling(['red'])]), 'b.scene');
    await pasteFromClipboard('in_place');
    expect(said()).toEqual(['Deliver Idol to Pit', 'Collect Coin']);
    expect(problems(now())).toEqual(['Goal 1 uses “Pit”, which is not in the level.']);
    await pasteFromClipboard('in_place');
    expect(said()[0]).toBe('Deliver 2 × Idol to Pit');
  });

  test('grouping and ungrouping leave every goal its members', async () => {
    const members = () => plannedGoals(now().scene).map((plan) => plan.members);
    open(temple());
    const before = members();
    await withSelected(['idol0', 'gate'], groupSelected);
    expect(members()).toEqual(before);
    await withSelected(['idols'], ungroupSelected);
    expect([members(), problems(now())]).toEqual([before, []]);
  });
});

describe('a goal that can never be met', () => {
  const gate = (goal: Goal['goal'], more: Partial<Goal> = {}): Goal => ({ goal, objects: ['gate'], ...more });
  const stuck = (goal: Goal, changes: object = motion('fixed')) =>
    withObject(temple([goal]), 'gate', changes);
  const deliver = gate('deliver', { area: 'pit' });

  test.each<[Level, string]>([
    [stuck(deliver), 'Goal 1 is to deliver “Gate”, which cannot move.'],
    [stuck(DESTROY), 'Goal 1 is to destroy “Gate”, which can neither break nor fall.'],
    [
      stuck(DESTROY, { ...motion('kinematic'), material: 'metal' }),
      'Goal 1 is to destroy “Gate”, which can neither break nor fall.',
    ],
    [temple([DESTROY, gate('protect')]), 'Goal 1 is to destroy “Gate”, which Goal 2 is to protect.'],
    [temple([deliver, gate('collect')]), 'Goal 2 is to collect “Gate”, which Goal 1 is to deliver.'],
    [temple([deliver, DESTROY]), 'Goal 2 is to destroy “Gate”, which Goal 1 is to deliver.'],
    [
      temple([{ ...PROTECT, objects: ['pig'] }]),
      'Every pig is protected, so the level cannot be won. Add another goal.',
    ],
  ])('is a problem: %$', (level, expected) => expect(problems(level)).toEqual([expected]));

  test.each<Level>([
    temple(),
    stuck(gate('collect')),
    stuck({ ...DESTROY, objects: ['gate', 'vase'], count: 1 }),
    stuck(DESTROY, motion('kinematic')),
    withScene(stuck(DESTROY), {
      rules: [rule({ on: 'destroyed', object: 'vase' }, [{ do: 'remove', object: 'gate' }])],
    }),
    temple([COLLECT, { ...PROTECT, objects: ['coin0'] }]),
    withObject(temple([deliver, DESTROY]), 'pit', { size: [200, 400] }),
  ])('is not one that has a way: %$', (level) => expect(problems(level)).toEqual([]));
});
