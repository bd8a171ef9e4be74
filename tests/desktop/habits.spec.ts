import { chmodSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { jsonOf, put, putProject, textOf } from '../support/files.ts';
import { pngOf } from '../support/images.ts';
import { block, ground, levelOf } from '../support/levels.ts';
import type { DesktopApp } from './desktop-app.ts';
import { expect, test } from './fixtures.ts';

const boundsOf = ({ app }: DesktopApp) =>
  app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getBounds());

const isMaximized = ({ app }: DesktopApp) =>
  app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.isMaximized());

async function quit(editor: DesktopApp) {
  await editor.closeWindow();
  await editor.exited;
}

async function enabledIn(editor: DesktopApp, menu: string) {
  const { items } = (await editor.nativeItem(menu))!;
  return items.filter((item) => item.enabled && item.items.length === 0).map(({ label }) => label);
}

/** Stands in for the desktop's file manager and browser. Returns what they have been asked to open. */
function recordOpening(home: string, env: Record<string, string>) {
  const record = put(join(home, 'opened.txt'), '');
  chmodSync(put(join(home, 'bin/xdg-open'), '#!/bin/sh\nprintf "%s\\n" "$1" >> "$HOME/opened.txt"\n'), 0o755);
  env['PATH'] = join(home, 'bin') + delimiter + env['PATH'];
  return () => textOf(record).split('\n').filter(Boolean);
}

test('the window comes back where it was left, and onto a display that exists', async ({
  launch,
  home,
  display,
}) => {
  const place = { x: 210, y: 130, width: 1100, height: 700 };
  const first = await launch();
  await first.app.evaluate(({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0]!.setBounds(to), place);
  await expect.poll(() => boundsOf(first)).toMatchObject({ width: 1100 });
  const left = await boundsOf(first);
  await quit(first);

  const second = await launch();
  await expect.poll(() => boundsOf(second)).toEqual(left);
  await second.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.maximize());
  await expect.poll(() => isMaximized(second)).toBe(true);
  await quit(second);

  const third = await launch();
  await expect.poll(() => isMaximized(third)).toBe(true);
  await third.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.unmaximize());
  await expect.poll(() => boundsOf(third)).toEqual(left);
  await quit(third);

  put(join(home, '.topple/window.json'), JSON.stringify({ bounds: { ...place, x: 5000 }, maximized: false }));
  const fourth = await launch();
  await display.waitForActive(/Topple$/);
  await expect.poll(() => boundsOf(fourth)).toMatchObject({ x: 250, width: 1100 });
});

test('Open recent lists the other projects, and drops one that is gone', async ({ launch }) => {
  const root = putProject({ a: levelOf([ground()]) });
  const editor = await launch(root);
  const recent = async () =>
    (await editor.nativeItem('File', 'Open recent'))!.items.map(({ label }) => label);
  await editor.chooseNative('File', 'Open the campaign');
  await expect.poll(recent).toEqual(['Test pack', 'Clear recent projects']);
  await editor.chooseNative('File', 'Open recent', 'Test pack');
  await expect(editor.page).toHaveTitle(/Test pack/);
  await editor.chooseNative('File', 'Open the campaign');
  await expect(editor.page).not.toHaveTitle(/Test pack/);
  await expect.poll(recent).toContain('Test pack');

  rmSync(root, { recursive: true });
  await editor.chooseNative('File', 'Open recent', 'Test pack');
  await expect(editor.dialog).toContainText(root);
  await editor.button('Close').click();
  await expect.poll(recent).toEqual(['Clear recent projects']);
});

test('the menu offers only what would do something, and saves and undoes in the Prop Editor', async ({
  launch,
}) => {
  const root = putProject({ a: levelOf([ground(), block('crate', [600, 980], [40, 40])]) });
  const editor = await launch(root);
  await expect.poll(() => enabledIn(editor, 'Edit')).toContain('Paste');
  for (const idle of ['Undo', 'Redo', 'Cut', 'Copy'])
    expect(await enabledIn(editor, 'Edit')).not.toContain(idle);

  await editor.chooseNative('Library', 'New prop…');
  await expect.poll(() => enabledIn(editor, 'File')).toEqual(['Save', 'Quit']);
  expect(await enabledIn(editor, 'Edit')).toEqual([]);
  expect(await enabledIn(editor, 'Help')).toEqual(['Manual', 'Show the log file']);

  const name = editor.dialog.getByRole('textbox', { name: 'Name', exact: true });
  const before = await name.inputValue();
  await name.fill('Anvil');
  await editor.press('Enter');
  await editor.chooseNative('Edit', 'Undo');
  await expect(name).toHaveValue(before);
  await editor.chooseNative('Edit', 'Redo');
  await expect(name).toHaveValue('Anvil');

  // A question in front of the Prop Editor takes its commands away.
  await editor.button('Cancel').click();
  await expect.poll(() => enabledIn(editor, 'File')).toEqual(['Quit']);
  await editor.button('Keep editing').click();

  await name.fill('Big anvil');
  await editor.chooseNative('File', 'Save');
  await expect(editor.page.getByRole('dialog')).toHaveCount(0);
  expect(jsonOf(join(root, 'props/big-anvil.prop'))).toMatchObject({ name: 'Big anvil' });
});

test("the menu's Undo and Redo reach the Look page's steps, and not the level's behind it", async ({
  launch,
}) => {
  const root = putProject({ a: levelOf([ground()]) });
  const editor = await launch(root);
  const hasArtwork = () =>
    existsSync(join(root, 'artwork.json')) && textOf(join(root, 'artwork.json')).includes('.png');
  await editor.type('Hint', 'Aim low');
  await editor.chooseNative('File', 'Artwork and backdrops…');
  await expect.poll(() => enabledIn(editor, 'Edit')).toEqual([]);

  const choosing = editor.page.waitForEvent('filechooser');
  await editor.dialog.getByRole('button', { name: /Red/ }).first().click();
  await (
    await choosing
  ).setFiles({ name: 'red.png', mimeType: 'image/png', buffer: pngOf(8, 8, () => true) });
  await expect.poll(hasArtwork).toBe(true);
  await editor.chooseNative('Edit', 'Undo');
  await expect.poll(hasArtwork).toBe(false);
  await expect.poll(() => enabledIn(editor, 'Edit')).toEqual(['Redo']);
  await editor.chooseNative('Edit', 'Redo');
  await expect.poll(hasArtwork).toBe(true);
});

test('an export goes to Documents, shows on the taskbar, and can be shown and opened', async ({
  launch,
  home,
  env,
  display,
}) => {
  const documents = join(home, 'Dokumente');
  mkdirSync(documents);
  put(join(home, '.config/user-dirs.dirs'), 'XDG_DOCUMENTS_DIR="$HOME/Dokumente"\n');
  const opened = recordOpening(home, env);
  const editor = await launch();
  await display.waitForActive(/Topple$/);
  // No taskbar here shows it, so the calls are recorded on their way.
  const shares = await editor.app.evaluateHandle(({ BrowserWindow }) => {
    const [window, seen] = [BrowserWindow.getAllWindows()[0]!, [] as number[]];
    const show = window.setProgressBar.bind(window);
    window.setProgressBar = (share) => (seen.push(share), show(share));
    return seen;
  });

  await editor.chooseNative('File', 'Export…');
  await editor.dialog.getByText('Game', { exact: true }).click();
  await editor.dialog.getByRole('button', { name: 'Export', exact: true }).click();
  await editor.button('Open the game').click();
  const game = join(documents, 'First steps.html');
  await expect.poll(opened).toEqual([game]);
  await editor.button('Show in folder').click();
  await expect.poll(opened).toEqual([game, documents]);
  const seen = await shares.jsonValue();
  expect(seen.pop()).toBe(-1);
  expect(seen.length).toBeGreaterThan(0);
  expect(seen.filter((share) => !(share >= 0 && share <= 1))).toEqual([]);

  rmSync(game);
  await editor.button('Open the game').click();
  await expect(editor.dialog).toContainText(`Could not open ${game}: it does not exist.`);
});

test('the manual has a window of its own with no way to main, and closes with the editor', async ({
  launch,
  display,
}) => {
  const editor = await launch();
  await display.waitForActive(/Topple$/);
  const opening = editor.app.waitForEvent('window');
  await display.press('F1');
  const manual = await opening;
  await display.waitForActive(/Topple manual$/);
  expect(await manual.evaluate("'topple' in window")).toBe(false);

  await display.press('ctrl+f');
  await expect(manual.getByRole('searchbox')).toBeFocused();
  await display.type('first level');
  await expect(manual.getByRole('navigation', { name: 'Search results' })).toBeVisible();
  await display.press('Return');
  await expect(manual).toHaveURL(/first-level\.html/);
  await expect(manual.getByRole('main').getByRole('img').first()).not.toHaveJSProperty('naturalWidth', 0);
  await display.press('alt+Left');
  await expect(manual).toHaveURL(/index\.html/);

  await editor.chooseNative('Help', 'Manual');
  expect(editor.app.windows()).toHaveLength(2);
  await editor.app.evaluate(({ BrowserWindow }) => {
    setImmediate(() =>
      BrowserWindow.getAllWindows()
        .find((each) => !each.getTitle().endsWith('manual'))!
        .close(),
    );
  });
  expect(await editor.exited).toBe(0);
});

test('About names the version and the log, which holds the errors of the page', async ({
  launch,
  home,
  env,
  display,
  complaints,
}) => {
  const opened = recordOpening(home, env);
  const editor = await launch();
  await display.waitForActive(/Topple$/);
  const log = join(home, '.topple/logs/topple.log');
  expect(existsSync(log)).toBe(true);
  await editor.page.evaluate("setTimeout(() => { throw new Error('A planted fault'); })");
  await expect.poll(() => textOf(log)).toContain('In the page: Error: A planted fault');
  await expect.poll(() => complaints).toEqual(['A planted fault']);
  complaints.length = 0;
  expect(textOf(log)).toMatch(/Topple \S+ started: Electron \d+[^]*Opened ~\/\.topple/);

  await editor.chooseNative('Help', 'About Topple');
  await expect(editor.dialog).toContainText(log);
  await editor.button('Copy details').click();
  await expect
    .poll(() => editor.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/^Topple \S+\nElectron/);
  await editor.button('Show the log').click();
  await expect.poll(opened).toEqual([join(home, '.topple/logs')]);
});

test('releasing Alt after a drag leaves the keys with the stage, and Alt alone still reaches the menu', async ({
  launch,
  display,
}) => {
  const editor = await launch(putProject({ a: levelOf([ground(), block('crate', [900, 900], [200, 200])]) }));
  await display.waitForActive(/Topple$/);
  const content = await editor.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0]!.getContentBounds(),
  );
  const [left, top] = await editor.onScreen([900, 900]);
  const [x, y] = [Math.round(content.x + left), Math.round(content.y + top)];
  // Alt comes after the button: Openbox keeps the other order for moving the window.
  await display.run('xdotool', 'mousemove', x, y, 'mousedown', 1, 'mousemove', x + 30, y, 'keydown', 'alt');
  await display.run('xdotool', 'mousemove', x + 120, y, 'mouseup', 1, 'keyup', 'alt');
  await expect(editor.status).toContainText('Unsaved');
  await display.press('question');
  await expect(editor.dialog).toContainText('Keys and mouse');
  await display.press('Escape');
  await expect(editor.page.getByRole('dialog')).toHaveCount(0);

  await editor.page.evaluate(
    "addEventListener('keyup', (event) => (window.keptAlt = event.defaultPrevented))",
  );
  await display.press('alt');
  await expect.poll(() => editor.page.evaluate('window.keptAlt')).toBe(false);
});
