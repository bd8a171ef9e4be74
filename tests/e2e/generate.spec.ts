import { join } from 'node:path';
import { expectAccessible } from '../support/axe.ts';
import { jsonOf, put } from '../support/files.ts';
import { ground, levelOf } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

test('the generator refuses a seed that is not whole', async ({ editor, openLevel }) => {
  await openLevel(levelOf([ground()]));
  const { dialog } = editor;
  await editor.press('Shift+N');
  await dialog.getByRole('textbox', { name: 'Seed' }).fill('2.5');
  await expect(dialog.getByRole('alert')).toContainText('The seed must be a whole number');
  await expect(editor.button('Generate')).toBeDisabled();
});

test('generate levels, pick one and edit it, and be told why a request cannot be met @slow', async ({
  editor,
  openLevel,
  page,
}) => {
  const { root } = await openLevel(levelOf([ground()]));
  const { dialog } = editor;
  const chip = (group: string, name: string) =>
    dialog.getByLabel(group, { exact: true }).getByRole('button', { name, exact: true });
  const previews = dialog.getByRole('list', { name: 'Previews' }).getByRole('listitem');

  await editor.button('New level').click();
  await editor.button('Generate one instead…').click();
  await dialog.getByRole('radio', { name: 'Easy' }).click();
  await chip('Structures', 'Perches').click();
  await chip('Birds', 'Red').click();
  await expect(chip('Birds', 'Any')).toHaveAttribute('aria-pressed', 'false');
  await dialog.getByRole('textbox', { name: 'Seed' }).fill('2');
  await editor.press('Enter');
  await expect(previews.first()).toContainText(/Perches · .* · Seed 2/, { timeout: 45_000 });
  await editor.button('Stop').click();
  await expect(editor.button('Generate more')).toBeFocused();
  await expect(dialog.getByRole('progressbar')).toBeHidden();
  await expectAccessible(page, 'generator', '[role=dialog]');

  const name = (await previews.first().getByRole('heading').textContent())!;
  const shown = (await previews.first().textContent())!;
  await previews.first().getByRole('button').click();
  await expect(editor.field('Name')).toHaveValue(name);
  await expect(editor.status).toContainText(/At rest.*Winnable/);
  await editor.type('Hint', 'Mine now');
  await editor.save();
  const scene = jsonOf(join(root, jsonOf(join(root, 'levels.json')).episodes[0].levels[1].file));
  expect(scene).toMatchObject({ name, hint: 'Mine now', proof: { by: 'bot' } });
  expect(shown).toContain(scene.stars[2].toLocaleString('en-US'));
  expect(new Set(scene.objects.flatMap(({ birds }: { birds?: string[] }) => birds ?? []))).toEqual(
    new Set(['red']),
  );

  await editor.command('generate a level');
  await expect(previews.first().getByRole('button')).toHaveText('Add again');
  put(join(root, 'tuning.json'), '{"launch": {"speed": 100}}');
  await expect(previews).toHaveCount(0);
  await editor.button('Generate').click();
  await expect(dialog.getByRole('alert')).toContainText(/^No easy level came of/, { timeout: 45_000 });
});
