import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Vec } from '../../src-shared/math/vec.ts';
import { toppleJson } from '../support/cli.ts';
import { jsonOf, put, textOf } from '../support/files.ts';
import { expect, test } from './fixtures.ts';

const TOWER: [string, Vec][] = [
  ['Post', [1541, 937]],
  ['Post', [1679, 943]],
  ['Plank', [1611, 868]],
  ['Medium pig', [1610, 968]],
  ['Box', [1610, 700]],
];

test('a designer starts a project, builds, settles, proves, saves, exports, quits and comes back', async ({
  launch,
  display,
  home,
}) => {
  test.slow();
  const [games, shared] = [join(home, 'Mes jeux été'), join(home, 'Shared')];
  for (const folder of [games, shared]) mkdirSync(folder);
  const file = join(games, 'siege/levels/my-tower.scene');
  const editor = await launch();
  await expect(editor.levels.getByRole('listitem')).toHaveCount(3);
  const changeFolder = async (folder: string) => {
    await editor.button('Change…').click();
    await display.pickPath('Choose a folder', folder);
    await expect(editor.dialog.getByRole('textbox', { name: 'Folder' })).toHaveValue(folder);
  };

  await test.step('a new project, in a folder from the system’s dialog', async () => {
    await editor.chooseNative('File', 'New project…');
    await editor.dialog.getByRole('textbox', { name: 'Name' }).fill('Siege');
    await changeFolder(games);
    await editor.button('Create').click();
    await display.waitForActive(/Siege – Topple$/);
  });

  await test.step('its first level, renamed on the real keyboard', async () => {
    await editor.chooseNative('Level', 'Rename level…');
    await expect(editor.page.locator('input:focus')).toBeVisible();
    await display.type('My tower\n');
    await display.waitForActive(/^My tower/);
  });

  await test.step('a tower with a block in mid-air, dragged in with the real pointer', async () => {
    await editor.zoomAt([1600, 1000], 3);
    for (const [name, place] of TOWER) {
      const tile = editor.library.getByRole('button', { name, exact: true });
      const rows = await editor.tree.getByRole('treeitem').count();
      await tile.scrollIntoViewIfNeeded();
      await display.drag(await editor.onDisplay(tile), await editor.onDisplay(await editor.onScreen(place)));
      await expect(editor.tree.getByRole('treeitem')).toHaveCount(rows + 1);
    }
    await expect(editor.status).toContainText('Not at rest');
  });

  await test.step('Settle, Test Winnable, and watch the win', async () => {
    await editor.button('Settle').click();
    await expect(editor.status).toContainText('At rest');
    expect(Number(await editor.field('Y').inputValue())).toBeCloseTo(840, 0);
    await editor.button('Test Winnable').click();
    await editor.button('Watch the win').click({ timeout: 90_000 });
    await expect(editor.card('Level won')).toBeVisible({ timeout: 60_000 });
    await editor.button('STOP').click();
  });

  await test.step("the saved proof gives Electron's hash in Node", async () => {
    await display.press('ctrl+s');
    await expect.poll(() => jsonOf(file).proof?.shots.length).toBeGreaterThan(0);
    const { shots, hash, score } = jsonOf(file).proof;
    const replay = toppleJson('run', file, '--shots', put(join(home, 'shots.json'), JSON.stringify(shots)));
    expect(replay.json).toMatchObject({ outcome: 'won', hash, score });
  });

  await test.step('export a pack and a game', async () => {
    for (const format of ['Folder', 'Game']) {
      await editor.chooseNative('File', 'Export…');
      await editor.dialog.getByRole('radio', { name: format }).click();
      if (format === 'Folder') await changeFolder(shared);
      await editor.dialog.getByRole('button', { name: 'Export', exact: true }).click();
      await expect(editor.dialog).toContainText('Exported 1 level', { timeout: 60_000 });
      await editor.button('Done').click();
    }
    const { status, json } = toppleJson('verify', join(shared, 'Siege export'));
    expect(json.levels).toMatchObject([{ at_rest: true, proof: 'valid' }]);
    expect(status).toBe(0);
    expect(textOf(join(shared, 'Siege.html'))).toContain('<title>Siege</title>');
  });

  await test.step('Quit asks nothing, and the next launch is at the same level', async () => {
    await display.press('ctrl+q');
    expect(await editor.exited).toBe(0);
    await expect((await launch()).page).toHaveTitle('My tower – Siege – Topple');
  });
});
