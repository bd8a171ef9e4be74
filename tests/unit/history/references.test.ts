import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { select } from '../../../src-renderer/editor/documents/edits.ts';
import { currentDocument, documentFor } from '../../../src-renderer/editor/documents/workspace.ts';
import { api } from '../../../src-renderer/editor/host/api.ts';
import { selectedWithMembers } from '../../../src-renderer/editor/selection/selection.ts';
import { chooseTool } from '../../../src-renderer/editor/tools/tool-state.ts';
import { duplicateLevel, showLevel } from '../../../src-renderer/features/levels/levels.ts';
import { libraryGroups } from '../../../src-renderer/features/library/entries.ts';
import { saveStructure } from '../../../src-renderer/features/library/library-files.ts';
import { editProp } from '../../../src-renderer/features/prop-editor/open.tsx';
import { saveProp } from '../../../src-renderer/features/prop-editor/saving.ts';
import { changeParts } from '../../../src-renderer/features/prop-editor/store.ts';
import { diagnose } from '../../../src-shared/analysis/diagnose.ts';
import { goalSentence } from '../../../src-shared/model/goal-text.ts';
import type { UseSpot } from '../../../src-shared/model/scene.ts';
import { missingIds } from '../../../src-shared/model/missing-names.ts';
import { isStickman } from '../../../src-shared/model/objects/stickman.ts';
import { referencesOf } from '../../../src-shared/model/references.ts';
import { renamedSpots } from '../../../src-shared/model/use-spots.ts';
import { put, putProject } from '../../support/files.ts';
import { withObject } from '../../support/levels.ts';
import { rule } from '../../support/behaviours.ts';
import { COLLECT, DELIVER, DESTROY, temple } from '../editor/temple.ts';
import { DROP, SIT, trap, TRAP_IDS } from '../editor/trap.ts';
import { click, now, stepsDone } from '../editor/workbench.ts';
import { A, B, C, launch, redo, STOOL, undo } from './live-editor.ts';

vi.mock('../../../src-renderer/ui/dialogs.tsx', () => import('./dialogs.ts'));
vi.mock('../../../src-renderer/ui/NameDialog.tsx', () => ({ askName: async () => 'Trap' }));

const SEAT: UseSpot = { name: 'Seat', position: [0, -20], pose: 'sit' };
const SIDE: UseSpot = { name: 'Side', position: [-20, 0], pose: 'lean' };

test('renaming a use spot in the Prop Editor renames its uses in every level, as one step', async () => {
  const sits = rule({ on: 'start' }, [{ do: 'queue_action', object: 'man', action: SIT }]);
  const level = withObject(trap([sits]), 'bench', { asset_id: STOOL, use_spots: [SEAT] });
  const own = withObject(level, 'bench', { use_spots: [{ ...SEAT, position: [5, -20] }] });
  const root = putProject({ a: level, b: level, c: own });
  const stool = { name: 'Stool', shape: { type: 'box', size: [40, 40] }, use_spots: [SEAT] };
  put(join(root, 'props/stool.prop'), JSON.stringify(stool));
  await launch(root);
  const uses = () =>
    [A, B, C].map((file) => {
      const { objects, rules } = documentFor(file)!.scene;
      return [...objects, ...rules]
        .flatMap(referencesOf)
        .flatMap(({ spot }) => spot?.name ?? [])
        .join();
    });

  await editProp(STOOL);
  changeParts({ spots: [{ ...SEAT, name: 'Cushion' }] });
  await saveProp();
  const renamed = ['Cushion,Cushion', 'Cushion,Cushion', 'Seat,Seat'];
  expect([uses(), stepsDone()]).toEqual([renamed, ['Edit the prop “Stool”']]);
  await undo();
  expect(uses()).toEqual(['Seat,Seat', 'Seat,Seat', 'Seat,Seat']);
  await redo();
  expect(uses()).toEqual(renamed);
});

test.each<[string, UseSpot[], Record<string, string>]>([
  ['renamed and moved', [{ ...SEAT, name: 'Top', position: [3, -20] }, SIDE], { Seat: 'Top' }],
  [
    'swapped',
    [
      { ...SEAT, name: 'Side' },
      { ...SIDE, name: 'Seat' },
    ],
    { Seat: 'Side', Side: 'Seat' },
  ],
  ['renamed after one that is deleted', [{ ...SIDE, name: 'Back' }], { Side: 'Back' }],
  ['deleted, and another added', [SIDE, { name: 'Step', position: [9, 9], pose: 'stand' }], {}],
])('use spots are known again when they are %s', (_, spots, expected) => {
  expect(Object.fromEntries(renamedSpots({ use_spots: [SEAT, SIDE] }, { use_spots: spots }))).toEqual(
    expected,
  );
});

test('a structure carries its rules to each stamp', async () => {
  const root = await launch(putProject({ a: trap(), b: trap([]) }));
  select(TRAP_IDS);
  await saveStructure();
  const { structures } = await api.viewLibrary(root);
  const structure = structures.find(({ name }) => name === 'Trap')!;
  expect(structure.rules).toEqual([DROP]);

  await showLevel(B);
  const entries = libraryGroups({}, [structure], 'wood').flatMap((group) => group.entries);
  chooseTool('place', entries.find(({ label }) => label === 'Trap')!.placing);
  click([1300, 700]);
  const bob = selectedWithMembers().find(isStickman)!;
  expect(now().scene.rules).toMatchObject([
    { when: { other: bob.stage_object_id }, then: [{}, { action: { x: bob.position[0] + 100 } }] },
  ]);
  expect(missingIds(now().scene)).toEqual([]);
});

test('a structure carries its goals, without the members and the area that it leaves behind', async () => {
  const root = await launch(putProject({ a: temple(), b: temple([]) }));
  select(['idol0', 'coin0', 'gate']);
  await saveStructure();
  const structure = (await api.viewLibrary(root)).structures.find(({ name }) => name === 'Trap')!;
  expect(structure.goals).toEqual([
    { goal: 'deliver', objects: ['idol0'] },
    { ...COLLECT, objects: ['coin0'], count: 1 },
    DESTROY,
  ]);

  await showLevel(B);
  for (const y of [300, 500]) {
    chooseTool('place', { key: structure.id, ...structure });
    click([1300, y]);
  }
  expect(now().scene.goals!.map((goal) => goalSentence(goal, now()))).toEqual([
    'Deliver 2 × Idol to an area',
    'Collect Coin',
    'Destroy 2 × Gate',
    'Collect Coin',
  ]);
  expect(missingIds(now().scene)).toEqual([]);
});

test('a duplicated level has the goals, and opens with their faults in Problems alone', async () => {
  const goals = [{ ...DELIVER, area: 'gone' }, DESTROY];
  await launch(putProject({ a: temple(goals) }));
  await duplicateLevel(A);
  expect(currentDocument()!.file).not.toBe(A);
  expect([now().scene.goals, currentDocument()!.warnings]).toEqual([goals, []]);
  expect(diagnose(now()).map(({ kind }) => kind)).toEqual(['goal']);
});

test('a level opens without the warnings by id that Problems gives by name', async () => {
  const broken = withObject(trap([{ ...DROP, when: { on: 'enter', object: 'gone' } }]), 'man', {
    actions: [{ ...SIT, object: 'gone' }],
    parent: 'nowhere',
  });
  await launch(putProject({ a: broken }));
  expect(documentFor(A)!.warnings.map(({ message }) => message)).toEqual(['There is no group "nowhere".']);
  expect(diagnose(now()).map(({ kind }) => kind)).toEqual(['rule', 'action']);
});
