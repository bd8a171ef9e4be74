import { expectAccessible } from '../support/axe.ts';
import { putProject } from '../support/files.ts';
import { ground, levelOf } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

test('the menu opens About', async ({ editor, openLevel }) => {
  await openLevel(levelOf([ground()]));
  await editor.menu('Help', 'About Topple');
  await expect(editor.dialog).toContainText(`Node ${process.versions.node}`);
});

test('in a browser the menu has the recent projects and About, and the manual opens in a tab @slow', async ({
  editor,
  launch,
  page,
  context,
}) => {
  await launch(putProject({ yard: levelOf([ground()]) }));
  await editor.menu('File', 'Open the campaign');
  await expect(page).not.toHaveTitle(/Test pack/);
  await editor.menu('File', 'Open recent');
  await page.getByRole('menuitem', { name: 'Test pack' }).press('Enter');
  await expect(page).toHaveTitle(/Test pack/);

  await editor.menu('Help', 'About Topple');
  await expect(editor.dialog).toContainText(`Node ${process.versions.node}`);
  await expectAccessible(page, 'About', '[role=dialog]');
  const opening = context.waitForEvent('page');
  await editor.button('Licences').click();
  const manual = await opening;
  await expect(manual.getByRole('main')).toContainText('minisearch');

  await manual.getByRole('searchbox').fill('object tree');
  await manual.getByRole('link', { name: /› The object tree/ }).click();
  await expect(manual.getByRole('heading', { name: 'The object tree' })).toBeInViewport();
  await expectAccessible(manual, 'the manual', 'body');
  await manual.close();
});
