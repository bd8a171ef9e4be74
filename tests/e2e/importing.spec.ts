import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fixture, jsonOf } from '../support/files.ts';
import { block, ground, levelOf } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

test('the Import dialog says which sizes it took, and others make the same levels again @slow', async ({
  editor,
  openLevel,
  page,
}) => {
  const { root } = await openLevel(levelOf([ground()]));
  const importCases = async () => {
    const choosing = page.waitForEvent('filechooser');
    await editor.menu('File', 'Import Science Birds or R.U.B.E. levels…');
    await (
      await choosing
    ).setFiles(['narrow-blocks', 'unknown-pig'].map((name) => fixture(`cases/${name}.xml`)));
  };
  const plankWidth = () => jsonOf(join(root, 'levels/narrow-blocks.scene')).objects.at(-1).scale[0] * 40;
  const sizes = editor.dialog.getByRole('status');
  await importCases();
  await expect(sizes).toContainText('Classic for 1 level, ChatGPT4PCG for 1 level.');
  expect(plankWidth()).toBe(56);

  await editor.dialog.getByRole('radio', { name: 'Phy-Q' }).click();
  await editor.dialog.getByRole('radio', { name: 'Classic' }).click();
  await expect(sizes).toContainText('Classic for 2 levels.');
  expect([plankWidth(), readdirSync(join(root, 'levels')).length]).toEqual([68, 3]);
  await editor.dialog.getByRole('radio', { name: 'Detect' }).click();
  await expect(sizes).toContainText('ChatGPT4PCG for 1 level.');
  await editor.button('Done').click();
  await expect(editor.field('Name')).toHaveValue('narrow-blocks');

  await importCases();
  await expect(editor.dialog.getByText('It was imported before')).toHaveCount(2);
  await editor.button('Done').click();
  await editor.press('Mod+Z');
  await expect(editor.levels.getByRole('listitem')).toHaveCount(1);
});

test('1,200 in a number field is asked about, and changes nothing @slow', async ({ editor, openLevel }) => {
  await openLevel(levelOf([ground(), block('box', [1000, 950], [100, 100])]));
  await editor.click([1000, 950]);
  await editor.type('X', '1,200');
  await expect(editor.inspector.getByRole('alert')).toContainText('Type 1200 or 1.2.');
  await expect(editor.field('X')).toHaveValue('1000');
});
