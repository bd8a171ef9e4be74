import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from '../support/axe.ts';
import { put, textOf } from '../support/files.ts';
import { GamePage } from '../support/game-page.ts';
import { putImageProject } from '../support/image-projects.ts';
import { addressOf, pngOf } from '../support/images.ts';
import { expect, test } from './fixtures.ts';

const PINK = [220, 40, 160];

test('images are fetched once and when needed, shared by an export, and an edited export is asked about @slow', async ({
  editor,
  launch,
  page,
  home,
}) => {
  const [shown, unseen] = [pngOf(600, 600, () => true, PINK), pngOf(8, 8, () => true)];
  const root = putImageProject([shown, unseen], [[0], [0], [0]]);
  const fetched: string[] = [];
  const onRequest = (request: { url(): string }) =>
    fetched.push(...(/\/images\/.*/.exec(request.url()) ?? []));
  page.on('request', onRequest);
  await launch(root);
  const game = new GamePage(page);
  const pack = join(home, 'Test pack export');
  const exportPack = async () => {
    await editor.button('Export').click();
    await editor.dialog.getByRole('button', { name: 'Export', exact: true }).click();
  };

  await test.step('the stage, a save and Play pack share one fetch', async () => {
    await editor.click([300, 920]);
    await editor.type('Name', 'Poster');
    await editor.save();
    await editor.button('Play pack').click();
    await game.button(/^Play/).click();
    await expect.poll(() => game.pixelsOf(PINK)).toBeGreaterThan(1000);
    await editor.button('Edit this level').click();
    expect(fetched).toEqual([addressOf(shown)]);
    page.off('request', onRequest);
  });

  await test.step('the dialog shares images', async () => {
    await exportPack();
    await expect(editor.dialog).toContainText('Exported 3 levels');
    await editor.button('Done').click();
    expect(readdirSync(join(pack, 'artwork'))).toEqual(['image-001.png']);
  });

  await test.step('it asks, keeps a copy, and counts only what it wrote', async () => {
    appendFileSync(join(pack, 'level-002.json'), '// Mine');
    put(join(root, 'levels/l2.scene'), '{');
    await exportPack();
    await expect(editor.dialog).toContainText('level-002.jsonChanged since the last export');
    await expectAccessible(page, 'replacing an export', '[role=dialog]');
    await editor.press('Enter');
    await expect(editor.dialog.getByRole('textbox', { name: 'Name' })).toBeFocused();
    expect(textOf(join(pack, 'level-002.json'))).toContain('// Mine');
    await editor.press('Enter');
    await editor.button('Replace, and keep a copy').click();
    await editor.button('Export anyway').click();
    await expect(editor.dialog).toContainText('Exported 2 of 3 levels');
    await expect(editor.dialog).toContainText('Recover work has a copy');
    await editor.button('Done').click();
  });

  await test.step('the game draws the prop from its own file, whose name need not end in .html', async () => {
    put(join(root, 'levels/l2.scene'), textOf(join(root, 'levels/l1.scene')));
    await editor.button('Export').click();
    await editor.dialog.getByRole('radio', { name: 'Game' }).click();
    await editor.dialog.getByRole('textbox', { name: 'Name' }).fill('Posters v1.2 ');
    await editor.dialog.getByRole('button', { name: 'Export', exact: true }).click();
    await expect(editor.dialog).toContainText('Exported 3 levels');
    await game.open(join(home, 'Posters v1.2.html'));
    await game.button(/^Play/).click();
    await expect.poll(() => game.pixelsOf(PINK)).toBeGreaterThan(1000);
  });
});
