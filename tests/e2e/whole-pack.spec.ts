import { join } from 'node:path';
import { expectAccessible } from '../support/axe.ts';
import { loadPhysics } from '../../src-shared/sim/run.ts';
import { toppleJson } from '../support/cli.ts';
import { jsonOf, put, putProject, textOf } from '../support/files.ts';
import { block, ground, levelOf, prop, withScene } from '../support/levels.ts';
import { provedHut } from '../support/proved.ts';
import { expect, test } from './fixtures.ts';

test.beforeAll(loadPhysics);

const store = levelOf([
  ground(),
  prop('bomb', 'tnt', [900, 980]),
  block('pane', [1200, 980], [40, 40], 'ice'),
]);

test('Find uses lists the levels, and Replace is previewed, proved and undone @slow', async ({
  page,
  editor,
  launch,
}) => {
  const root = putProject({ hut: await provedHut(), store });
  await launch(root);
  await editor.library.getByRole('button', { name: 'Box', exact: true }).click({ button: 'right' });
  await editor.menuItem('Find uses').click();
  const found = page.getByRole('list', { name: 'Found' }).getByRole('button');
  await expect(found).toHaveText([/^hut3/, /^store1/]);
  await found.last().click();
  await expect(editor.field('X')).toHaveValue('1200');

  await page.getByRole('combobox', { name: 'Replace with' }).selectOption({ label: 'Crate' });
  await expectAccessible(editor.page, 'find');
  await editor.button('Replace…').click();
  await expectAccessible(editor.page, 'replace', '[role=dialog]');
  await editor.dialog.getByRole('checkbox', { name: 'Replace in store' }).uncheck();
  await editor.button('Replace 3 in 1 level').click();
  await expect(editor.card('Replaced')).toContainText('1 is proved again', { timeout: 60_000 });
  await expect(found).toHaveText([/^store1/]);
  await editor.button('Save all').click();
  await expect.poll(() => toppleJson('find', root, '--asset', 'crate').json.levels).toHaveLength(1);
  await editor.press('Mod+Z');
  await expect(found).toHaveCount(2);
  await expect(editor.card('Replaced')).toBeHidden();
});

test('the pack table sorts, filters, takes notes and drafts several levels @slow', async ({
  page,
  editor,
  launch,
}) => {
  const root = putProject({ c: store, a: withScene(store, { notes: 'Too dark' }), b: levelOf([ground()]) });
  await launch(root);
  await editor.press('Shift+O');
  const table = page.getByRole('table', { name: 'Levels of the pack' });
  const names = table.getByRole('rowheader');
  await page.getByRole('radio', { name: 'Contents' }).click();
  await table.getByRole('button', { name: 'Level', exact: true }).click();
  await expect(names).toHaveText(['2 a', '3 b', '1 c']);
  await table.getByRole('textbox', { name: 'Notes on b' }).fill('Dark, and empty');
  await editor.press('Enter');
  const search = page.getByRole('textbox', { name: /^Search levels/ });
  await search.fill('dark');
  await expect(names).toHaveText(['2 a', '3 b']);
  await search.fill('tnt');
  await expect(names).toHaveText(['2 a', '1 c']);
  await table.getByRole('checkbox', { name: 'Select a' }).click();
  await table.getByRole('checkbox', { name: 'Select c' }).click({ modifiers: ['Shift'] });
  await expectAccessible(editor.page, 'the pack table');
  await editor.button('Draft').click();
  await expect(names).toHaveText(['Draft a', 'Draft c']);
  await editor.press('Mod+Shift+S');
  await expect.poll(() => jsonOf(join(root, 'levels/b.scene')).notes).toBe('Dark, and empty');
});

test('an outside change is shown with its ghost, and reverted', async ({ editor, openLevel }) => {
  const { file, savedObject } = await openLevel(store);
  put(file, textOf(file).replace('[1200, 980]', '[1300, 980]'));
  const card = editor.card('Changes');
  await expect(card.getByRole('listitem')).toHaveText(['Box: moved 100 units']);
  const withGhost = await editor.picture('overlay');
  await card.getByRole('button', { name: /^Revert/ }).click();
  await expect(card).toContainText('Nothing differs');
  expect(await editor.picture('overlay')).not.toEqual(withGhost);
  await editor.save();
  expect(savedObject('pane').position).toEqual([1200, 980]);
});
