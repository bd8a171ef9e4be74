import { expectAccessible } from '../support/axe.ts';
import { contentsOf, putProject } from '../support/files.ts';
import { aHostage, coin } from '../support/goal-levels.ts';
import { ground, levelOf, pig, sling, tower } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

test('each block says what it holds up, and never what it did before an edit', async ({
  editor,
  openLevel,
}) => {
  await openLevel(levelOf([ground(), ...tower(2), pig('pig', [1200, 900])]));
  const legend = editor.card('Load-bearing');
  const bare = await editor.picture('overlay');
  await editor.press('Shift+L');
  await expect(legend).toContainText('2 pieces');
  const shaded = await editor.picture('overlay');
  await editor.hover([1200, 980]);
  expect(new Set([bare, shaded, await editor.picture('overlay')]).size).toBe(3);
  await editor.button('Heaviest').click();
  await expect(legend).toContainText('Box holds up 1 block and 1 pig.');
  await editor.click([1200, 900]);
  await editor.press('Delete');
  await editor.click([1200, 980]);
  await expect(legend).toContainText('Box holds up 1 block.');
});

test('the pack overview and the shot map @slow', async ({ editor, launch, page }) => {
  const root = putProject({
    tower: levelOf([ground(), ...tower(2), pig('pig', [1200, 900])]),
    field: levelOf([ground(), sling(['red', 'red']), pig('pig', [900, 960], 'large')]),
  });
  const files = contentsOf(root);
  await launch(root);
  const dock = page.getByRole('region', { name: 'Dock' });
  const field = dock.getByRole('row', { name: /field/ });

  await test.step('Check all proves and measures, and writes nothing unasked', async () => {
    await editor.press('Shift+L');
    await editor.press('Shift+O');
    await expect(field).toContainText('Not proved');
    await editor.button('Check all').click();
    await expect(editor.card('Pack checked')).toContainText('New proofs, not saved yet: field.', {
      timeout: 60_000,
    });
    await expect(field).toContainText(/Winnable.*\d+%\d+%\d\.\d/);
    await expect(dock.getByRole('img', { name: 'Difficulty curve' }).locator('circle')).toHaveCount(1);
    await expectAccessible(page, 'the pack overview and the cards', '.dock, .cards');
    expect(contentsOf(root)).toEqual(files);
    await editor.button('Save all').click();
    await expect(editor.button('Save all')).toBeHidden();
    await field.click();
    await expect(editor.inspector).toContainText(/Forgiveness\d+%/);
  });

  await test.step('the next launch has the figures, and the project holds none of them', async () => {
    await page.reload();
    await expect(editor.inspector).toContainText(/Forgiveness\d+%/);
    expect(Object.keys(contentsOf(root))).toEqual(Object.keys(files));
  });

  await test.step('the shot map flags a one-shot win, and plays it from the keys', async () => {
    await editor.press('Shift+M');
    await expect(dock).toContainText(/One-shot win\. \d+ of 640 shots win/, { timeout: 60_000 });
    const bare = await editor.picture('overlay');
    await dock.getByRole('application').focus();
    await expect(dock).toContainText('Wins. Destroys 1 pig, for 5,000 points.');
    expect(await editor.picture('overlay')).not.toBe(bare);
    await editor.press('ArrowRight');
    await editor.press('Home');
    await expectAccessible(page, 'the shot map', '.dock');
    await editor.press('Enter');
    await expect(editor.figure('Pigs')).toHaveText('0', { timeout: 30_000 });
  });
});

test('the shot map marks what counts towards the goals @slow', async ({ editor, openLevel, page }) => {
  const { scene } = aHostage();
  await openLevel(
    levelOf([...scene.objects, coin('coin', [900, 700])], {
      goals: [...scene.goals!, { goal: 'collect', objects: ['coin'] }, { goal: 'destroy', objects: ['foe'] }],
    }),
  );
  const dock = page.getByRole('region', { name: 'Dock' });
  await editor.press('Shift+M');
  await expect(dock.locator('[data-mark="×"]').first()).toBeAttached({ timeout: 60_000 });
  await expect(dock.locator('[data-mark="1"]').first()).toBeAttached({ timeout: 60_000 });
  // The map's cursor follows the pointer, and so covers the cell.
  await dock.locator('[data-mark="×"]').first().hover({ force: true });
  await expect(dock).toContainText('Fails “Protect Hostage”.');
});
