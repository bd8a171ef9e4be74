import { cpSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { jsonOf, put, ROOT } from '../support/files.ts';
import { expect, test } from './fixtures.ts';
import { watchMessageBoxes } from './message-boxes.ts';
import { putCastle } from './projects.ts';

test('a second launch hands its file to the first window, brings that back, and ends', async ({
  launch,
  runToEnd,
  display,
  home,
}) => {
  const [first, other] = [putCastle(), putCastle(join(home, 'my pack #2'))];
  const editor = await launch(join(first.root, 'levels/Moat.scene'));
  const launchAgain = async (...args: string[]) => expect((await runToEnd(ROOT, ...args)).code).toBe(0);
  await display.waitForActive(/^Moat/);

  await test.step('a level, while the window is minimised', async () => {
    await display.run('xdotool', 'getactivewindow', 'windowminimize', '--sync');
    await launchAgain('--some-switch', first.file);
    await display.waitForActive(/^Castle/);
  });

  await test.step('a path from another working folder, in another project, while there is unsaved work', async () => {
    await editor.type('Hint', 'Aim low');
    await launchAgain(relative(home, join(other.root, 'levels/Moat.scene')));
    await editor.dialog.getByRole('button', { name: /^Save/ }).click();
    await display.waitForActive(/^Moat/);
    expect(first.saved().hint).toBe('Aim low');
  });

  await test.step('a prop, as a URL', async () => {
    const prop = join(other.root, 'my props/urn #1.prop');
    cpSync(join(ROOT, 'content/props/pot.prop'), prop);
    await launchAgain(pathToFileURL(prop).href);
    await expect(editor.dialog.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Pot');
  });
  expect(editor.app.windows()).toHaveLength(1);
});

test('a file still opens after the first project failed to, and one in no project is explained', async ({
  start,
  runToEnd,
  display,
  home,
}) => {
  const [broken, good] = [putCastle(), putCastle()];
  put(join(broken.root, 'levels.json'), '{');
  const editor = await start(broken.root);
  const boxes = await watchMessageBoxes(editor, display);
  await expect(editor.dialog).toContainText('The project could not be opened');
  await editor.press('Escape');

  await runToEnd(ROOT, put(join(good.root, 'tuning.json'), '{}'));
  await display.waitForActive(/^Castle/);

  await runToEnd(ROOT, put(join(home, 'stray.prop'), '{}'));
  expect((await boxes.open()).detail).toContain("Copy stray.prop into a project's folder");
  expect(await editor.request('places'), 'The box does not hold up main').toMatchObject({ ok: true });
  await boxes.click('OK');
  await display.waitForActive(/^Castle/);
});

test('as git’s merge driver it merges and ends, beside a running editor', async ({
  launch,
  runToEnd,
  home,
}) => {
  const editor = await launch(putCastle().root);
  const paths = [{}, { hint: 'Ours' }, { name: 'Theirs' }].map((keys, index) =>
    put(join(home, `version-${index}`), JSON.stringify({ version: '1.4', objects: [], ...keys })),
  );
  expect((await runToEnd(ROOT, '--merge-driver', '--', ...paths, 'levels/one.scene')).code).toBe(0);
  expect(jsonOf(paths[1]!)).toMatchObject({ hint: 'Ours', name: 'Theirs' });
  await expect(editor.page).toHaveTitle(/^Castle/);
});

test('a data folder given by a relative path is made, and has a lock of its own', async ({
  launch,
  env,
  home,
}) => {
  const first = await launch();
  const folder = join(home, 'not', 'yet');
  env['TOPPLE_DATA_DIR'] = relative('.', folder);
  const second = await launch();
  const folders = [first, second].map(({ app }) => app.evaluate((main) => main.app.getPath('userData')));
  expect(await Promise.all(folders)).toEqual([join(home, '.topple'), folder]);
});
