import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { serveEditor } from '../support/cli.ts';
import { EditorPage } from '../support/editor-page.ts';
import { contentsOf, jsonOf, put, putProject } from '../support/files.ts';
import { ground, hut, levelOf, sling } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

const yard = () => levelOf([ground(), sling(['red']), ...hut()]);
const copiesIn = (home: string) => Object.values(contentsOf(join(home, '.topple/recovery'))).join();

test('Recover work shows the version that Keep mine replaced, and restores it as an edit', async ({
  editor,
  openLevel,
}) => {
  const { file, saved } = await openLevel(yard());
  await editor.type('Hint', 'Mine');
  put(file, JSON.stringify({ ...saved(), hint: 'Theirs', objects: saved().objects.slice(0, -1) }));
  await editor.button('Keep mine').click();
  await editor.save();

  await editor.menu('File', 'Recover work…');
  await expect(editor.dialog.getByRole('radio', { name: /^level Before it was replaced/ })).toBeChecked();
  await expect(editor.dialog.getByRole('listitem')).toHaveText([
    'removes 1 object',
    'makes the hint “Theirs”',
  ]);
  await editor.button('Restore').click();
  await expect(editor.field('Hint')).toHaveValue('Theirs');
  await expect(editor.status).toContainText('Unsaved');
  await editor.button('Undo').click();
  await expect(editor.field('Hint')).toHaveValue('Mine');
});

test("a tab's edit is offered once that tab is gone, and not before @slow", async ({
  editor,
  launch,
  home,
  context,
}) => {
  const { address } = await launch(putProject({ one: yard() }));
  const other = new EditorPage(await context.newPage());
  await other.open(address);
  await other.type('Hint', 'From the other tab');
  await expect.poll(() => copiesIn(home)).toContain('From the other tab');
  await editor.page.reload();
  await editor.type('Hint', 'Saved here');
  await editor.save();

  await other.page.close();
  await expect.poll(() => Object.keys(contentsOf(join(home, '.topple/editors')))).toHaveLength(1);
  await editor.page.reload();
  await editor.button('Recover').click();
  await expect(editor.field('Hint')).toHaveValue('From the other tab');
  await expect(editor.card('This level changed on disk')).toBeVisible();
});

test('a renamed folder is noticed, and a save asks for it @slow', async ({ editor, openLevel, page }) => {
  const { root } = await openLevel(yard());
  await editor.type('Hint', 'Mine');
  renameSync(root, `${root} 2`);
  await page.evaluate("dispatchEvent(new Event('focus'))");
  await expect(editor.card("The project's folder is gone")).toBeVisible();
  await editor.press('Mod+S');
  await expect(editor.dialog).toContainText(`${root} 2`);
  await editor.button('Use that folder').click();
  await expect(editor.status.getByText('Saved', { exact: true })).toBeVisible();
  await expect(editor.card("The project's folder is gone")).toBeHidden();
  expect([existsSync(root), jsonOf(join(`${root} 2`, 'levels/level.scene')).hint]).toEqual([false, 'Mine']);
});

test('a prop that is being edited is saved into the renamed folder, and its recovery copy is pictured @slow', async ({
  editor,
  openLevel,
  page,
  home,
}) => {
  const { root } = await openLevel(yard());
  await editor.command('New prop');
  await editor.dialog.getByRole('textbox', { name: 'Name', exact: true }).fill('Urn');
  await editor.press('Enter');
  await expect.poll(() => copiesIn(home)).toContain('Urn');
  page.on('dialog', (dialog) => void dialog.accept());
  await page.reload();
  await editor.button('Not now').click();
  await editor.menu('File', 'Recover work…');
  await expect(editor.dialog.getByRole('region', { name: 'Preview' }).locator('img')).toBeVisible();
  await editor.button('Restore').click();
  await expect(editor.dialog.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Urn');

  renameSync(root, `${root} 2`);
  await page.evaluate("dispatchEvent(new Event('focus'))");
  await editor.button('Use that folder').click();
  await expect(page.getByText('The project is now at')).toBeAttached();
  await editor.press('Mod+S');
  await expect.poll(() => existsSync(join(`${root} 2`, 'props/urn.prop'))).toBe(true);
  expect(existsSync(root)).toBe(false);
});

test('a tab whose host stops says so, downloads its work, and saves through the next launch @slow', async ({
  complaints,
  editor,
  launch,
  home,
  page,
}) => {
  const root = putProject({ one: yard() });
  const first = await launch(root);
  await first.stop();
  await expect(editor.card('Topple has stopped')).toBeVisible();
  await editor.type('Hint', 'Downloaded');
  await editor.button('Reconnect or download…').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    editor.button('Download my work').click(),
  ]);
  await editor.button('Not now').click();
  await editor.type('Hint', 'Saved later');

  // With no --port it takes the port of the launch before, and this one starts on another project.
  const second = await serveEditor(home, putProject({ other: yard() }));
  try {
    await editor.press('Mod+S');
    const paste = (address: string) =>
      editor.dialog
        .getByLabel('Address')
        .fill(address)
        .then(() => editor.press('Enter'));
    await paste(first.address);
    await expect(editor.dialog.getByRole('alert')).toContainText('an earlier launch');
    await paste(second.address);
    await expect(editor.status.getByText('Saved', { exact: true })).toBeVisible();
    await expect(editor.card('Topple has stopped')).toBeHidden();
    expect(jsonOf(join(root, 'levels/one.scene')).hint).toBe('Saved later');

    await editor.menu('File', 'Recover work…');
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      editor.button('Open downloaded work…').click(),
    ]);
    await chooser.setFiles(await download.path());
    await editor.button('Recover').click();
    await expect(editor.field('Hint')).toHaveValue('Downloaded');
  } finally {
    await editor.leave();
    await second.stop();
  }
  // The browser logs each request that finds no host, or has the old token.
  expect(complaints.splice(0).filter((text) => !text.startsWith('Failed to load resource'))).toEqual([]);
});
