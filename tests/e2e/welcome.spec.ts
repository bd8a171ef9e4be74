import { join } from 'node:path';
import { expectAccessible } from '../support/axe.ts';
import { jsonOf, put, ROOT, textOf } from '../support/files.ts';
import { expect, test } from './fixtures.ts';

test('a first launch leads to the welcome screen and to a copy of the campaign, and a failed one falls back on it @slow', async ({
  editor,
  launch,
  home,
  page,
}) => {
  const original = join(ROOT, 'content/campaign');
  const copy = join(home, '.topple/projects/campaign');
  const { name, episodes } = jsonOf(join(original, 'levels.json'));
  const { file } = episodes[0].levels[0];
  const count = episodes.flatMap(({ levels }: { levels: unknown[] }) => levels).length;
  const shipped = textOf(join(original, file));

  await launch();
  await expect(editor.field('Name')).toHaveValue('Garden tower');
  await editor.card('Welcome to Topple').getByRole('button', { name: 'Welcome screen' }).click();
  await expect(editor.dialog.getByRole('list', { name: 'Samples' }).getByRole('button')).toHaveCount(4);
  await expect(editor.dialog.getByRole('list', { name: 'Games' }).getByRole('button')).toContainText([
    name,
    'Teaspoon Brigade',
  ]);
  await expectAccessible(page, 'welcome', '[role=dialog]');
  await editor.press('Escape');
  await expect(editor.card('Welcome to Topple')).toBeHidden();

  await editor.button('Welcome screen').click();
  await editor.dialog
    .getByRole('button', { name: new RegExp(`^${name}.*${count} levels in 3 episodes`) })
    .click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText(name);
  await expect(editor.levels.getByRole('listitem')).toHaveCount(count);
  await editor.type('Hint', 'Mine now');
  await editor.save();
  expect(jsonOf(join(copy, file)).hint).toBe('Mine now');
  expect(textOf(join(original, file))).toBe(shipped);

  put(join(copy, 'levels.json'), '{');
  await page.reload();
  await editor.button('Close').click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('levels.json');
  await page.getByRole('button', { name: /^Stick around/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Stick around');
});
