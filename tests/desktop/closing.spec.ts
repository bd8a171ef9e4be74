import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { contentsOf } from '../support/files.ts';
import { expect, test } from './fixtures.ts';
import { watchMessageBoxes } from './message-boxes.ts';
import { putCastle } from './projects.ts';

test('closing with unsaved work asks: Cancel and Escape stay, a failed Save stays, and Save closes', async ({
  launch,
  display,
}) => {
  const { root, file, saved } = putCastle();
  const editor = await launch(root);
  const boxes = await watchMessageBoxes(editor, display);
  const close = async (keys: string) => {
    await display.waitForActive(/^Castle •/);
    await display.press(keys);
  };
  await editor.type('Hint', 'Aim low');

  await close('alt+F4');
  expect(await boxes.open()).toMatchObject({
    detail: 'Unsaved: Castle',
    buttons: ['Save', "Don't Save", 'Cancel'],
  });
  await editor.closeWindow();
  await boxes.click('Cancel');
  expect(await boxes.count(), 'A second close does not ask twice').toBe(1);

  await close('ctrl+q');
  await boxes.open();
  await display.press('Escape');

  chmodSync(file, 0o444);
  await close('alt+F4');
  await boxes.click('Save');
  await expect(editor.dialog).toContainText('it is read-only');
  await editor.press('Escape');
  expect(saved().hint).toBeUndefined();

  chmodSync(file, 0o644);
  await close('ctrl+q');
  await boxes.open();
  await display.press('Return');
  expect(await editor.exited).toBe(0);
  expect(saved().hint).toBe('Aim low');
});

test("Don't Save closes and leaves the file, and the next launch does not offer the work", async ({
  launch,
  display,
}) => {
  const { root } = putCastle();
  const before = contentsOf(root);
  const editor = await launch(root);
  const boxes = await watchMessageBoxes(editor, display);
  await editor.type('Hint', 'Aim low');
  await display.waitForActive(/^Castle •/);
  await display.press('alt+F4');
  await boxes.click("Don't Save");
  expect(await editor.exited).toBe(0);
  expect(contentsOf(root)).toEqual(before);

  const next = await launch(root);
  await next.chooseNative('File', 'Recover work…');
  await expect(next.dialog).toContainText('Castle');
  await expect(next.page.getByRole('dialog', { includeHidden: true })).toHaveCount(1);
});

test("Don't Save closes a page that hangs", async ({ launch, display }) => {
  const { root, saved } = putCastle();
  const editor = await launch(root);
  const boxes = await watchMessageBoxes(editor, display);
  await editor.type('Hint', 'Aim low');
  await display.waitForActive(/^Castle •/);
  await editor.page.evaluate('void setTimeout(() => { for (;;); })');
  await editor.closeWindow();
  await boxes.click("Don't Save");
  expect(await editor.exited).toBe(0);
  expect(saved().hint).toBeUndefined();
});

test('text that is typed but not yet entered is unsaved work too', async ({ launch, display }) => {
  const { root, saved } = putCastle();
  const editor = await launch(root);
  const boxes = await watchMessageBoxes(editor, display);
  await display.waitForActive(/^Castle/);
  await editor.field('Hint').fill('Aim low');
  await display.press('alt+F4');
  await boxes.click('Save');
  expect(await editor.exited).toBe(0);
  expect(saved().hint).toBe('Aim low');
});

test('after the page crashes, Reopen offers the unsaved work; after another crash, Quit quits', async ({
  launch,
  display,
  home,
}) => {
  const { root, saved } = putCastle();
  const editor = await launch(root);
  const boxes = await watchMessageBoxes(editor, display);
  const window = await editor.app.evaluateHandle(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!);
  const crash = async () =>
    process.kill(await window.evaluate(({ webContents }) => webContents.getOSProcessId()), 'SIGKILL');
  await editor.type('Hint', 'Aim low');
  await expect
    .poll(() => Object.values(contentsOf(join(home, '.topple/recovery'))).join())
    .toContain('Aim low');

  await crash();
  expect(await boxes.open()).toMatchObject({ buttons: ['Reopen', 'Quit'] });
  await boxes.click('Reopen');
  // Playwright cannot use a page again once it has crashed.
  const focused = () =>
    window.evaluate(({ webContents }) => webContents.executeJavaScript('document.activeElement.textContent'));
  await expect.poll(focused).toBe('Recover');
  await display.press('Return');
  await display.waitForActive(/^Castle •/);
  await display.press('ctrl+s');
  await expect.poll(() => saved().hint).toBe('Aim low');

  await crash();
  await boxes.click('Quit');
  expect(await editor.exited).toBe(0);
});
