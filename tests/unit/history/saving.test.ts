import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { select } from '../../../src-renderer/editor/documents/edits.ts';
import { syncWithDisk } from '../../../src-renderer/editor/documents/external-changes.ts';
import { currentDocument } from '../../../src-renderer/editor/documents/workspace.ts';
import { nudge } from '../../../src-renderer/editor/selection/edit-selection.ts';
import { deleteLevel } from '../../../src-renderer/features/levels/deleting.tsx';
import { duplicateLevel, renameLevel, shiftLevel } from '../../../src-renderer/features/levels/levels.ts';
import { keepMine, mergeBoth, reloadFromDisk } from '../../../src-renderer/features/recovery/disk-choices.ts';
import { saveAll, saveLevel } from '../../../src-renderer/features/saving/saving.ts';
import { unsavedNames } from '../../../src-renderer/features/saving/unsaved.ts';
import { jsonOf, put, putProject, textOf } from '../../support/files.ts';
import { block, ground, levelOf } from '../../support/levels.ts';
import { now, positionsOf } from '../editor/workbench.ts';
import { answer } from './dialogs.ts';
import { A, B, hint, launch, outline, undo } from './live-editor.ts';

vi.mock('../../../src-renderer/ui/dialogs.tsx', () => import('./dialogs.ts'));

const YARD = levelOf([ground(), block('box', [1000, 950], [100, 100])]);

test('an edit made during a save stays unsaved, and the save is not taken for a change outside', async () => {
  const file = join(await launch(putProject({ a: YARD })), A);
  hint('First');
  // The save takes the level as its turn begins, and then waits for the disk.
  const saving = saveLevel(A);
  await setImmediate();
  expect(unsavedNames()).toEqual(['a']);
  hint('Second');
  await saving;
  await syncWithDisk();
  expect([jsonOf(file).hint, unsavedNames(), currentDocument()!.outside]).toEqual(['First', ['a'], null]);
  await saveAll();
  expect(jsonOf(file).hint).toBe('Second');
});

test('a clean level reloads, undoably; an edited one is merged, reloaded or kept', async () => {
  const file = join(await launch(putProject({ a: YARD })), A);
  const changeExternally = (from: string, to: string) => {
    put(file, textOf(file).replace(from, to));
    return syncWithDisk();
  };
  await changeExternally('[1000, 950]', '[1200, 950]');
  expect([positionsOf('box'), unsavedNames()]).toEqual([[[1200, 950]], []]);
  await undo();
  expect(positionsOf('box')).toEqual([[1000, 950]]);

  await changeExternally('"wood"', '"ice"');
  await mergeBoth(A);
  await saveAll();
  expect(jsonOf(file).objects[1]).toMatchObject({ position: [1000, 950], material: 'ice' });

  select(['box']);
  nudge([1, 0]);
  await changeExternally('"ice"', '"stone"');
  await reloadFromDisk(A);
  expect(positionsOf('box')).toEqual([[1000, 950]]);
  await undo();
  await changeExternally('"stone"', '"metal"');
  keepMine(A);
  await saveAll();
  expect(jsonOf(file).objects[1]).toMatchObject({ position: [1001, 950], material: 'ice' });
});

test('a level is duplicated, renamed with its edits unsaved, passed by another, and deleted', async () => {
  const root = await launch(putProject({ a: YARD, b: YARD }));
  await duplicateLevel(A);
  const { id } = jsonOf(join(root, 'levels/a-copy.scene'));
  expect(now().scene.name).toBe('a copy');
  expect(id).not.toBe('level_a');

  const [name, renamed] = ['../Замок <b>', 'levels/замок-b.scene'];
  hint('Unsaved');
  answer(name);
  await renameLevel('levels/a-copy.scene');
  expect(unsavedNames()).toEqual([name]);
  await saveAll();
  expect(jsonOf(join(root, renamed))).toMatchObject({ id, name, hint: 'Unsaved' });

  await shiftLevel(B, -1);
  expect(outline()).toEqual([`One: a b ${name}`]);
  expect(jsonOf(join(root, 'levels.json')).episodes[0].levels).toEqual(
    [A, B, renamed].map((file) => ({ file })),
  );

  await deleteLevel(renamed);
  expect([now().scene.name, readdirSync(join(root, 'levels'))]).toEqual(['b', ['a.scene', 'b.scene']]);
});
