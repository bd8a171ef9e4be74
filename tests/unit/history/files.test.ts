import { chmodSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import {
  pathInSlot,
  setImage,
  setImageWithUndo,
} from '../../../src-renderer/editor/documents/choose-artwork.ts';
import { edit } from '../../../src-renderer/editor/documents/edits.ts';
import { syncWithDisk } from '../../../src-renderer/editor/documents/external-changes.ts';
import { changeTuning, tuningStep } from '../../../src-renderer/editor/documents/tuning-steps.ts';
import {
  currentProject,
  documentFor,
  useWorkspace,
} from '../../../src-renderer/editor/documents/workspace.ts';
import { api } from '../../../src-renderer/editor/host/api.ts';
import { readFeel } from '../../../src-renderer/features/feel/feel-files.ts';
import { deleteLevel, restoreLevel } from '../../../src-renderer/features/levels/deleting.tsx';
import { deleteEpisode, moveEpisode, renameEpisode } from '../../../src-renderer/features/levels/episodes.ts';
import {
  duplicateLevel,
  moveLevel,
  relistLevel,
  renameLevel,
  showLevel,
} from '../../../src-renderer/features/levels/levels.ts';
import { saveAll } from '../../../src-renderer/features/saving/saving.ts';
import { unsavedNames } from '../../../src-renderer/features/saving/unsaved.ts';
import { useNotices } from '../../../src-renderer/ui/notices.ts';
import { jsonOf, put, textOf } from '../../support/files.ts';
import { lastNotice, now, stepsDone } from '../editor/workbench.ts';
import { answer } from './dialogs.ts';
import {
  A,
  B,
  C,
  cool,
  cooldown,
  hint,
  idle,
  launch,
  materials,
  outline,
  png,
  pressNoticeButton,
  redo,
  saveStoolAs,
  undo,
} from './live-editor.ts';

const RED = { group: 'birds', name: 'red' } as const;
const [ONE, TWO] = [
  { index: 0, name: 'One' },
  { index: 1, name: 'Two' },
];

let root: string;
beforeEach(async () => void (root = await launch()));

test('adding back a level that was taken off the list outside is one undo step, and loses no edit', async () => {
  hint('Not lost');
  const episodes = [{ name: 'One', levels: [{ file: B }] }];
  put(join(root, 'levels.json'), JSON.stringify({ version: '1.0', name: 'Pack', episodes }));
  rmSync(join(root, A));
  await syncWithDisk();
  await relistLevel(A);
  expect([stepsDone(), outline()]).toEqual([['Add back the level “a”'], ['One: b a']]);
  await undo();
  expect(outline()).toEqual(['One: b']);
  await redo();
  expect(outline()).toEqual(['One: b a']);
  expect(jsonOf(join(root, A)).hint).toBe('Not lost');
});

async function changeExternally(file: string, change: (json: ReturnType<typeof jsonOf>) => unknown) {
  const json = jsonOf(join(root, file));
  change(json);
  put(join(root, file), JSON.stringify(json));
  await syncWithDisk();
}

describe('artwork', () => {
  test('an undo right after a drop waits for it, and takes back the artwork', async () => {
    hint('kept');
    void setImageWithUndo(RED, png(1));
    await undo();
    expect([existsSync(join(root, 'artwork.json')), now().scene.hint]).toEqual([false, 'kept']);
    expect(useNotices.getState().notices.map(({ text }) => text)).toEqual([
      'Undone: Change the artwork of “Red”.',
    ]);
  });

  test('a replaced image comes back', async () => {
    await setImage(RED, png(1));
    const { images } = currentProject().artwork!;
    await setImage(RED, png(2));
    await undo();
    expect([pathInSlot(currentProject(), RED), currentProject().artwork!.images]).toEqual([
      'artwork/bird.png',
      images,
    ]);
  });
});

describe('a rename', () => {
  test('after a reload outlasts an undo and a redo', async () => {
    await changeExternally(A, (scene) => (scene.hint = 'outside'));
    answer('New name');
    await renameLevel(A);
    await undo();
    expect([now().scene.name, now().scene.hint, outline()[0]]).toEqual(['a', 'outside', 'One: a b']);
    await undo();
    await redo(2);
    expect([now().scene.name, outline()[0], unsavedNames()]).toEqual(['New name', 'One: New name b', []]);
  });

  test('is undone to the very file and names that it had, and a later save stays in that file', async () => {
    await changeExternally(A, (scene) => (scene.name = 'Not its file'));
    edit('Change name', ({ scene }) => (scene.name = 'Typed'));
    answer('Renamed');
    await renameLevel(A);
    hint('saved');
    await saveAll();
    await undo(2);
    expect([useWorkspace.getState().currentFile, now().scene.name]).toEqual([A, 'Typed']);
    expect(jsonOf(join(root, A))).toMatchObject({ name: 'Not its file', hint: 'saved' });
    expect(await saveAll()).toBe(true);
  });
});

describe('a deleted level', () => {
  test('is brought back to its own episode after a reorder, and all of that can be undone', async () => {
    await deleteLevel(C);
    await moveEpisode(TWO, 0);
    pressNoticeButton();
    await idle();
    expect(outline()).toEqual(['Two: c', 'One: a b']);
    await undo(3);
    expect(outline()).toEqual(['One: a b', 'Two: c']);
  });

  test('finds its episode in a later launch, renamed and moved, and its place among its neighbours', async () => {
    await deleteLevel(B);
    await moveLevel(C, 0, 0);
    answer('First');
    await renameEpisode(ONE);
    await moveEpisode({ index: 0, name: 'First' }, 1);
    const [deleted] = await api.deletedLevels(root);
    await api.restoreLevel(await launch(root), deleted!.key);
    await syncWithDisk();
    expect(outline()).toEqual(['Two: ', 'First: c a b']);
  });

  test('follows its neighbours when its episode is gone', async () => {
    await deleteLevel(A);
    await deleteEpisode(ONE);
    await restoreLevel(root, (await api.deletedLevels(root))[0]!.key);
    expect(outline()).toEqual(['Two: a b c']);
  });

  test('comes back by an undo with its file as it was, its edits unsaved and their steps', async () => {
    const file = textOf(join(root, A));
    hint('unsaved');
    await deleteLevel(A);
    await undo();
    expect([textOf(join(root, A)), now().scene.hint, unsavedNames()]).toEqual([file, 'unsaved', ['a']]);
    await undo();
    expect(unsavedNames()).toEqual([]);
  });

  test('that had no file comes back as its row', async () => {
    rmSync(join(root, B));
    await syncWithDisk();
    await deleteLevel(B);
    await undo();
    expect(outline()[0]).toBe('One: a b.scene');
  });
});

describe('with changes made outside', () => {
  const mass = (material: string, to: number) =>
    changeTuning(tuningStep('Change the tuning'), [
      { path: ['materials', material, 'mass'], from: null, to },
    ]);

  test('an undo keeps them', async () => {
    await moveLevel(A, 0, 1);
    await mass('wood', 7);
    await changeExternally('tuning.json', ({ materials: all }) => (all.wood.friction = 0.1));
    await changeExternally('levels.json', (manifest) => (manifest.name = 'Theirs'));
    await undo(2);
    expect([currentProject().name, outline()[0]]).toEqual(['Theirs', 'One: a b']);
    expect(jsonOf(join(root, 'tuning.json')).materials).toEqual({ wood: { friction: 0.1 } });
  });

  test('an undo that clashes writes nothing, and can be skipped', async () => {
    hint('earlier');
    await mass('wood', 7);
    await changeExternally('tuning.json', ({ materials: all }) => (all.wood.mass = 8));
    await undo();
    expect(lastNotice()).toMatch(/^Not undone: Change the tuning\. Another program .* tuning\.json/);
    expect([currentProject().tuning.materials?.wood?.mass, stepsDone().length]).toEqual([8, 2]);
    pressNoticeButton();
    expect(stepsDone()).toEqual(['Change hint']);
  });

  test('an undo that cannot write changes no level, and works once it can', async () => {
    await saveStoolAs('ice');
    chmodSync(join(root, 'props/stool.prop'), 0o444);
    await undo();
    expect([lastNotice(), materials()[0]]).toEqual([expect.stringContaining('read-only'), 'ice']);
    chmodSync(join(root, 'props/stool.prop'), 0o644);
    await undo();
    expect([stepsDone(), materials()[0]]).toEqual([[], 'wood']);
  });

  test('a reload of what the designer has not touched is no step, and none costs the redo of other work', async () => {
    await showLevel(B);
    await showLevel(C);
    cool(9);
    await undo();
    await changeExternally(B, (scene) => (scene.hint = 'outside'));
    put(join(root, 'feel/other.feel'), '{"steps": []}');
    await readFeel();
    expect([stepsDone(), documentFor(B)!.scene.hint]).toEqual([[], 'outside']);
    await changeExternally(C, (scene) => (scene.hint = 'outside'));
    await redo();
    expect([stepsDone(), cooldown()]).toEqual([['Reload', 'Edit the recipe “hit”'], 9]);
  });

  test('the steps of a level that leaves the project go with it', async () => {
    await duplicateLevel(A);
    hint('saved');
    await saveAll();
    await changeExternally('levels.json', ({ episodes }) => episodes[0].levels.splice(1, 1));
    expect(stepsDone()).toEqual([]);
  });
});

test('the host puts back only the kinds of file that an undo writes', async () => {
  for (const file of [A, 'notes.txt', '../outside.prop'])
    await expect(api.revertFiles(root, [{ file, from: null, to: '' }])).rejects.toMatchObject({
      code: 'refused',
    });
});
