import { extractAll } from '@electron/asar';
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { contentsOf, jsonOf, put, putLevel, putProject, ROOT, textOf } from '../support/files.ts';
import { ground, levelOf } from '../support/levels.ts';
import { FUSE_WIRE, packDesktopApp } from '../support/packaging.ts';
import { expect, test } from './fixtures.ts';

test('what electron-builder packs passes the smoke test, with the fake for Electron and Chromium for its window', async ({
  home,
}) => {
  test.slow();
  const { folder, asar, executable } = await packDesktopApp();
  // In order: as Node, cookies, NODE_OPTIONS, --inspect, integrity, only the asar, snapshot, file://.
  expect(textOf(executable)).toBe(`${FUSE_WIRE}00001100`);
  expect(readdirSync(join(folder, 'resources')).sort()).toEqual(['THIRD-PARTY-NOTICES.txt', 'app.asar']);

  const app = join(home, 'Töpple app');
  extractAll(asar, app);
  expect(readdirSync(app).sort()).toEqual(['LICENSE', 'content', 'out', 'package.json']);
  const filesIn = (...path: string[]) => Object.keys(contentsOf(join(...path))).sort();
  expect(filesIn(app, 'content')).toEqual(filesIn(ROOT, 'content'));
  const notForDesktop = /^(built$|THIRD-PARTY|runtime\/|main\/topple\.js)/;
  expect(filesIn(app, 'out')).toEqual(filesIn(ROOT, 'out').filter((file) => !notForDesktop.test(file)));

  const usersData = join(home, 'data');
  put(join(usersData, 'recent.json'), JSON.stringify([{ root: putProject({}), name: 'Not the sample' }]));
  const before = contentsOf(usersData);
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'tests/support/run-desktop-app.ts', app, '--smoke-test'],
    { cwd: ROOT, encoding: 'utf8', timeout: 110_000, env: { ...process.env, TOPPLE_DATA_DIR: usersData } },
  );
  expect(stdout + stderr).toContain('Smoke test passed');
  expect(stdout).toContain('Menus: File, Edit');
  expect(status, stderr).toBe(0);
  expect(contentsOf(usersData)).toEqual(before);
});

test('a .prop opens in the Prop Editor, and a .scene that is not in the list is offered for it', async ({
  launch,
  editor,
}) => {
  const root = putProject({ first: levelOf([ground()]) });
  cpSync(join(ROOT, 'content/props/pot.prop'), join(root, 'my props/urn.prop'));
  await launch(join(root, 'my props/urn.prop'));
  await expect(editor.dialog.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Pot');

  await launch(putLevel(join(root, 'levels/gift.scene'), levelOf([ground()], { name: 'Gift' })));
  await editor.dialog.getByRole('button', { name: 'Add' }).click();
  await expect(editor.page).toHaveTitle(/^Gift/);
  expect(jsonOf(join(root, 'levels.json')).episodes[0].levels.at(-1)).toEqual({ file: 'levels/gift.scene' });
});
