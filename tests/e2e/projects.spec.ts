import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { contentsOf, fixture, jsonOf, put, putProject, ROOT, textOf } from '../support/files.ts';
import { block, ground, levelOf } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

const simple = () => levelOf([ground(), block('box', [1000, 950], [100, 100])]);

test('the first launch opens a writable copy of the sample, and the next reopens where it was left @slow', async ({
  editor,
  launch,
  home,
}) => {
  const shipped = contentsOf(join(ROOT, 'content/samples'));
  await launch();
  await expect(editor.levels.getByRole('listitem')).toHaveCount(3);
  await editor.button('Sky island').click();
  await expect(editor.field('Name')).toHaveValue('Sky island');
  await editor.type('Hint', 'Mine now');
  await editor.save();
  expect(jsonOf(join(home, '.topple/projects/first-steps/levels/sky-island.scene')).hint).toBe('Mine now');
  expect(contentsOf(join(ROOT, 'content/samples'))).toEqual(shipped);

  await launch();
  await expect(editor.field('Hint')).toHaveValue('Mine now');

  await test.step('the shortcut sheet lists the commands', async () => {
    await editor.press('?');
    await expect(editor.dialog).toContainText('Replay the last shots');
    await editor.press('Escape');
    await expect(editor.dialog).toBeHidden();
  });
});

test("a level's menu duplicates, renames, moves and deletes it @slow", async ({ editor, launch, page }) => {
  await launch(putProject({ one: simple() }));
  const choose = async (level: string, action: string) => {
    await editor.button(`Actions for ${level}`).click();
    await page.getByRole('menuitem', { name: action }).click();
  };
  const rows = editor.levels.getByRole('listitem');

  await choose('one', 'Duplicate');
  await expect(editor.field('Name')).toHaveValue('one copy');
  await choose('one copy', 'Rename');
  await editor.dialog.getByRole('textbox').fill('../Замок <b>');
  await editor.press('Enter');
  await choose('../Замок <b>', 'Move level up');
  await expect(rows).toHaveText([/Замок <b>/, /one/]);
  await choose('../Замок <b>', 'Delete');
  await expect(editor.field('Name')).toHaveValue('one');
  await expect(rows).toHaveCount(1);
});

test('edits outlast a switch of level, and there is a question before they are closed @slow', async ({
  editor,
  launch,
  page,
}) => {
  const root = putProject({ one: simple(), two: simple() });
  await launch(root);
  await editor.type('Hint', 'Keep me');
  await editor.button('two').click();
  await expect(editor.field('Name')).toHaveValue('two');

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();

  await editor.menu('File', 'Open a sample…');
  await editor.dialog.getByRole('button', { name: 'First steps' }).click();
  await expect(editor.dialog).toContainText('Unsaved: one');
  await editor.button('Cancel').click();
  await editor.button('one').click();
  await expect(editor.field('Hint')).toHaveValue('Keep me');

  await editor.menu('File', 'Open a sample…');
  await editor.dialog.getByRole('button', { name: 'First steps' }).click();
  await editor.dialog.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(editor.field('Name')).toHaveValue('Garden tower');
  expect(jsonOf(join(root, 'levels/one.scene')).hint).toBe('Keep me');
});

test('a new project is made and opened', async ({ editor, openLevel, page }) => {
  await openLevel(simple());
  await editor.menu('File', 'New project…');
  await editor.dialog.getByRole('textbox', { name: 'Name' }).fill('Big Hills');
  await editor.button('Create').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Big HillsLevel 1');
});

test('a new project starts from a bundled game, chosen by its picture @slow', async ({
  editor,
  openLevel,
  page,
}) => {
  await openLevel(simple());
  await editor.menu('File', 'New project…');
  await editor.dialog.getByRole('textbox', { name: 'Name' }).fill('Jam Patrol');
  const starts = editor.dialog.getByRole('radio');
  await expect(starts).toHaveText([/^Blank/, /^Siege of the Sty/, /^Teaspoon Brigade/]);
  await expect(starts.first()).toBeChecked();
  await starts.last().click();
  await editor.button('Create').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Jam PatrolFirst Bite');
  await expect(editor.levels.getByRole('listitem')).toHaveCount(12);
});

test('create a project in a chosen folder, open another, and reopen it from the recent list @slow', async ({
  editor,
  launch,
  home,
  page,
}) => {
  mkdirSync(join(home, 'Games'));
  const other = putProject({ elsewhere: simple() });
  await launch();
  await editor.menu('File', 'New project…');
  await editor.dialog.getByRole('textbox', { name: 'Name' }).fill('Big Hills');
  await editor.button('Change…').click();
  await editor.button('Games').click();
  await expect(editor.dialog.getByRole('textbox')).toHaveValue(join(home, 'Games'));
  await editor.button('Choose this folder').click();
  await editor.button('Create').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Big HillsLevel 1');
  expect(existsSync(join(home, 'Games/big-hills/levels/level-1.scene'))).toBe(true);

  await editor.press('Mod+O');
  await editor.button('Browse…').click();
  await editor.dialog.getByRole('textbox').fill(other);
  await editor.button('Choose this folder').click();
  await expect(editor.field('Name')).toHaveValue('elsewhere');

  await editor.press('Mod+O');
  await editor.dialog.getByRole('button', { name: /^Big Hills/ }).click();
  await expect(editor.field('Name')).toHaveValue('Level 1');
});

test('a bad file gets an error that names the cause, and the open level stays @slow', async ({
  editor,
  launch,
}) => {
  const root = putProject({ good: simple(), bad: simple() });
  put(join(root, 'levels/bad.scene'), textOf(fixture('samples/wobble-not-boolean.scene')));
  await launch(root);
  await editor.type('Hint', 'Still here');
  const picture = await editor.picture('world');
  await editor.button('bad.scene').click();
  await expect(editor.dialog).toContainText(
    /levels\/bad\.scene:15:\d+: objects\[8\]\.wobble_on_impact \(object "pot"\): Expected a boolean/,
  );
  await editor.button('Close').click();
  await expect(editor.field('Hint')).toHaveValue('Still here');
  expect(await editor.picture('world')).toBe(picture);
});
