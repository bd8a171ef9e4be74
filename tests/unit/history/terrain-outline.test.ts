import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { documentFor } from '../../../src-renderer/editor/documents/workspace.ts';
import { api } from '../../../src-renderer/editor/host/api.ts';
import { toolKey } from '../../../src-renderer/editor/tools/controller.ts';
import { chooseTool } from '../../../src-renderer/editor/tools/tool-state.ts';
import { showLevel } from '../../../src-renderer/features/levels/levels.ts';
import { mayLeaveProject, saveAll } from '../../../src-renderer/features/saving/saving.ts';
import { unsavedItems, unsavedNames, watchUnsaved } from '../../../src-renderer/features/saving/unsaved.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { jsonOf } from '../../support/files.ts';
import { click, lastNotice, now } from '../editor/workbench.ts';
import { answer } from './dialogs.ts';
import { A, B, launch } from './live-editor.ts';

const points: Vec[] = [
  [200, 200],
  [400, 200],
  [200, 400],
];

let root: string;
beforeEach(async () => {
  root = await launch();
  chooseTool('terrain');
  for (const corner of points) click(corner);
});

test('an unfinished outline is unsaved from its third corner', () => {
  expect(unsavedNames()).toEqual([now().scene.name]);
  const seen: number[] = [];
  const stop = watchUnsaved(() => seen.push(unsavedNames().length));
  toolKey('Backspace', false);
  stop();
  expect(seen).toEqual([0]);
});

test('leaving the project asks, and Save finishes it', async () => {
  answer('save');
  expect(await mayLeaveProject()).toBe(true);
  expect([jsonOf(join(root, A)).objects.at(-1), unsavedNames()]).toMatchObject([{ points }, []]);
});

test('one that crosses itself stops the save, and says why', async () => {
  click([450, 400]);
  expect(await saveAll()).toBe(false);
  expect([lastNotice(), unsavedNames().length]).toEqual([expect.stringContaining('crosses itself'), 1]);
});

test('opening another level finishes it', async () => {
  await showLevel(B);
  expect(documentFor(A)!.scene.objects.at(-1)).toMatchObject({ points });
});

test('its recovery copy holds it as terrain', async () => {
  const [item] = unsavedItems();
  expect(unsavedItems()[0]!.value).toBe(item!.value);
  await api.keepRecovery(root, item!);
  await launch(root);
  expect(await api.recoveryCopies(root)).toMatchObject([{ value: { objects: [{}, {}, {}, { points }] } }]);
});
