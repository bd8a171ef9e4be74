import type { Page } from '@playwright/test';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Vec } from '../../src-shared/math/vec.ts';
import type { EditorPage } from '../support/editor-page.ts';
import { contentsOf, jsonOf, putProject } from '../support/files.ts';
import { pngOf } from '../support/images.ts';
import { block, ground, levelOf } from '../support/levels.ts';
import { dropImages, PropEditorPage } from '../support/prop-editor-page.ts';
import { enterSetting } from '../support/game-settings-page.ts';
import { expect, test } from './fixtures.ts';

const BOX: Vec = [1000, 950];
const LEVEL = levelOf([ground(), block('box', BOX, [100, 100])]);
const PNG = pngOf(64, 64, () => true);
const TRIANGLE: Vec[] = [
  [-30, 30],
  [30, 30],
  [0, -30],
];

const stepsOn = (page: Page) => page.getByRole('listbox', { name: 'History' }).getByRole('option');

async function editRecipeAndShutTheDock(editor: EditorPage) {
  await editor.page.getByRole('tab', { name: 'Feel' }).click();
  await editor.page.getByRole('textbox', { name: 'Cooldown' }).fill('2');
  await editor.press('Enter');
  await editor.button('Shut the dock').click();
}

test('Ctrl+Z takes back the last thing done, wherever the focus is @slow', async ({
  editor,
  launch,
  page,
}) => {
  const root = putProject({ a: LEVEL, b: LEVEL });
  await launch(root);
  await editor.click(BOX);

  await test.step('each typed value is a step, and so is a run of arrow keys', async () => {
    await editor.type('X', '1100');
    await editor.save();
    await editor.type('X', '1200');
    await editor.type('X', '1300');
    await editor.press('ArrowUp');
    await editor.press('ArrowUp');
    await expect(editor.field('X')).toHaveValue('1302');
    for (const value of ['1300', '1200', '1100']) {
      await editor.press('Mod+Z');
      await expect(editor.field('X')).toHaveValue(value);
    }
  });

  await test.step("text that is not entered yet has the field's own undo", async () => {
    await editor.press('End');
    await editor.press('7');
    await editor.press('Mod+Z');
    await editor.press('Enter');
    await expect(editor.field('X')).toHaveValue('1100');
  });

  await test.step('an undo during a drag cancels only the drag', async () => {
    await editor.startDrag([1100, 950], [1400, 600]);
    await editor.press('Mod+Z');
    await page.mouse.up();
    await expect(editor.field('X')).toHaveValue('1100');
    await expect(editor.status).toContainText('Saved');
  });

  await test.step('terrain loses its last corner, and Save finishes the rest', async () => {
    await editor.press('T');
    for (const corner of [
      [300, 600],
      [600, 600],
      [600, 400],
      [300, 300],
    ] as Vec[])
      await editor.click(corner);
    await editor.press('Mod+Z');
    await editor.save();
    expect(jsonOf(join(root, 'levels/a.scene')).objects[2].points).toHaveLength(3);
  });

  await test.step('one list has levels, recipes and artwork, and goes back through them all', async () => {
    await editRecipeAndShutTheDock(editor);
    await expect(editor.status).toContainText('Unsaved: heavy_hit (recipe)');
    await editor.press('PageDown');
    await expect(editor.field('Name')).toHaveValue('b');
    await editor.type('Hint', 'Aim low');
    await editor.command('Artwork and backdrops');
    await editor.dialog.getByRole('radio', { name: 'Dusk' }).click();
    await editor.dialog.getByRole('radio', { name: 'Frost' }).click();
    await editor.press('Mod+Z');
    await expect(editor.dialog.getByRole('radio', { name: 'Dusk' })).toBeChecked();
    await editor.button('Close').click();
    await page.getByRole('tab', { name: 'History' }).click();
    await expect(stepsOn(page)).toHaveText([
      'Start',
      /^Move.*in “a”$/,
      /^Draw terrain.*in “a”$/,
      'Edit the recipe “heavy_hit”',
      'Hint',
      'Change the backdrop of the pack',
      'Change the backdrop of the pack',
    ]);
    await stepsOn(page).nth(1).click();
    await expect(page.getByText('Undone: Draw terrain in “a”.')).toBeVisible();
    await expect(editor.status.getByText('Unsaved', { exact: true })).toBeVisible();
    expect(existsSync(join(root, 'artwork.json'))).toBe(false);
  });
});

test('recipes, a prop, the tuning and artwork all outlast a kill @slow', async ({
  editor,
  launch,
  home,
  page,
  complaints,
}) => {
  const root = putProject({ a: LEVEL });
  const props = new PropEditorPage(page);
  let host = await launch(root);
  page.on('dialog', (dialog) => void dialog.accept());
  const killOnceKept = async (text: string) => {
    await expect
      .poll(() =>
        Object.values(contentsOf(join(home, '.topple/recovery')))
          .join()
          .replaceAll(/\\n| /g, ''),
      )
      .toContain(text);
    await host.stop();
    host = await launch(root);
    // The page that lost its host could not reach it.
    complaints.length = 0;
    await editor.button('Recover').click();
  };

  await editor.command('Artwork and backdrops');
  await editor.dialog.getByRole('radio', { name: 'Dusk' }).click();
  await editor.button('Close').click();
  await editRecipeAndShutTheDock(editor);
  await editor.command('New prop');
  await dropImages(props.dialog, { 'gem.png': PNG });
  await expect(props.field('Name')).toHaveValue(/gem/i);
  await props.tab('Collision');
  await props.button('Draw an outline').click();
  await props.click(...TRIANGLE);
  await killOnceKept('[0,-30]');

  await expect(props.dialog).toBeVisible();
  await props.button('Save').click();
  await expect(editor.status).toContainText('Unsaved: heavy_hit (recipe)');
  expect(jsonOf(join(root, 'props/gem.prop'))).toMatchObject({
    shape: { points: TRIANGLE },
    image: 'res://props/gem.png',
  });

  await editor.press('Mod+,');
  await editor.dialog.getByRole('tab', { name: 'Materials' }).click();
  await enterSetting(editor, 'Mass', '7.25');
  await expect.poll(() => contentsOf(root)['tuning.json']).toContain('7.25');
  await killOnceKept('heavy_hit');

  await expect(editor.status).toContainText('Unsaved: heavy_hit (recipe)');
  await editor.save();
  expect(jsonOf(join(root, 'tuning.json')).materials.wood.mass).toBe(7.25);
  expect(jsonOf(join(root, 'feel/heavy_hit.feel')).cooldown).toBe(2);
  expect(jsonOf(join(root, 'artwork.json')).backdrop.look).toBe('dusk');
});
