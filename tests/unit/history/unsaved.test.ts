import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { currentProject } from '../../../src-renderer/editor/documents/workspace.ts';
import { api } from '../../../src-renderer/editor/host/api.ts';
import { readFeel, watchFeel } from '../../../src-renderer/features/feel/feel-files.ts';
import { currentBook, editFeelSettings, putRecipe } from '../../../src-renderer/features/feel/feel-state.ts';
import { editProp } from '../../../src-renderer/features/prop-editor/open.tsx';
import { nudge, toggleDrawing } from '../../../src-renderer/features/prop-editor/operations.ts';
import { saveProp } from '../../../src-renderer/features/prop-editor/saving.ts';
import { setCorners, usePropEditor } from '../../../src-renderer/features/prop-editor/store.ts';
import { saveAll } from '../../../src-renderer/features/saving/saving.ts';
import { restoreUnsaved, unsavedItems, unsavedNames } from '../../../src-renderer/features/saving/unsaved.ts';
import { jsonOf, put } from '../../support/files.ts';
import { dialog } from './dialogs.ts';
import { cool, cooldown, idle, launch, STOOL, undo } from './live-editor.ts';

let root: string;
beforeEach(async () => {
  dialog.mockReset();
  root = await launch();
});

/** Keeps copies as the editor does, and then starts afresh from what the host has of them. */
async function killAndRecover(meanwhile = () => {}) {
  for (const item of unsavedItems()) await api.keepRecovery(root, item);
  meanwhile();
  await launch(root);
  expect(unsavedNames()).toEqual([]);
  for (const copy of await api.recoveryCopies(root)) await restoreUnsaved(copy);
}

const putHit = (seconds: number) => put(join(root, 'feel/hit.feel'), `{"cooldown": ${seconds}, "steps": []}`);

test('an edited recipe, a deleted one and the feel settings come back unsaved, and can be undone', async () => {
  put(join(root, 'feel/old.feel'), '{"steps": []}');
  await readFeel();
  const before = currentBook();
  cool(9);
  putRecipe('old', undefined);
  editFeelSettings(({ events }) => (events.win = null));
  const edited = currentBook();
  await killAndRecover();
  expect([currentBook(), unsavedNames().sort()]).toEqual([
    edited,
    ['Feel settings', 'hit (recipe)', 'old (recipe)'],
  ]);
  await undo(3);
  expect([currentBook(), unsavedNames()]).toEqual([before, []]);
});

test('a recovered recipe is not saved over a later change without a question', async () => {
  cool(9);
  await killAndRecover(() => putHit(4));
  await readFeel();
  expect([cooldown(), await saveAll(), jsonOf(join(root, 'feel/hit.feel')).cooldown]).toEqual([9, false, 4]);
});

test('a prop comes back with its outline where it was on the drawing, and asks if its file has changed', async () => {
  await editProp(STOOL);
  nudge([10, 0]);
  toggleDrawing();
  setCorners([
    [10, 0],
    [70, 0],
    [10, 60],
  ]);
  await killAndRecover(() =>
    put(join(root, 'props/stool.prop'), '{"name": "Theirs", "shape": {"type": "circle", "radius": 9}}'),
  );
  expect(usePropEditor.getState().drawing).toEqual([
    [0, 0],
    [60, 0],
    [0, 60],
  ]);
  expect(await saveProp()).toBe(false);
  expect(dialog).toHaveBeenLastCalledWith(expect.objectContaining({ title: 'The prop changed on disk' }));
});

test('settings that were typed in Topple 0.1 and never saved are recovered', async () => {
  const value = { name: 'Hills', typed: { 'materials.wood.mass': '7,25', 'materials.ice.mass': '' } };
  await restoreUnsaved({
    kind: 'tuning',
    file: 'tuning.json',
    name: 'Pack settings',
    value,
    base: null,
    revision: null,
  });
  expect(currentProject()).toMatchObject({ name: 'Hills', tuning: { materials: { wood: { mass: 7.25 } } } });
});

// Last, because the watching does not stop.
test('a recipe that changed outside under unsaved edits follows the disk once they are undone', async () => {
  watchFeel();
  cool(9);
  putHit(4);
  await readFeel();
  await undo();
  await idle();
  expect([cooldown(), unsavedNames()]).toEqual([4, []]);
});
