import { join } from 'node:path';
import { addEntry, enterSetting } from '../support/game-settings-page.ts';
import { GamePage } from '../support/game-page.ts';
import { toppleJson } from '../support/cli.ts';
import { createTerrain } from '../../src-shared/model/objects/terrain.ts';
import { block, levelOf, motion, sling } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

/** The library's Science Birds shapes are named for the project that they come from. */
const CLASSIC = /\b((?<!Science )birds?|pigs?|red|chuck|terence)\b/i;

const ledge = (id: string, left: number, right: number, top: number) =>
  createTerrain(id, [
    [left, top],
    [right, top],
    [right, 1080],
    [left, 1080],
  ]);

/** A shelf at the height of a level shot, a pit behind it, and a wall that keeps shots from the far bank. */
const GORGE = levelOf(
  [
    ledge('near', 0, 500, 1000),
    ledge('shelf', 600, 700, 920),
    ledge('floor', 700, 1000, 1060),
    ledge('far', 1000, 1500, 1000),
    block('wall', [1020, 700], [40, 600], 'metal', motion('fixed')),
    sling([]),
  ],
  { size: [1500, 1080] },
);

test('a designer defines a cast, builds a level with two goals, proves it, exports it and wins it @slow', async ({
  editor,
  openLevel,
  home,
  page,
}) => {
  const { root, saved } = await openLevel(GORGE);
  const expectOwnNames = async () => expect(await page.locator('body').ariaSnapshot()).not.toMatch(CLASSIC);

  await test.step('a material, a target and a projectile', async () => {
    await editor.press('Mod+,');
    await addEntry(editor, 'Materials', 'material', 'Jade');
    await editor.dialog.getByRole('switch', { name: 'Breaks' }).click();
    await enterSetting(editor, 'Colour', '#3fae84');
    await addEntry(editor, 'Targets', 'target', 'Hermit');
    await enterSetting(editor, 'Colour', '#d98a3d');
    await editor.button('Hide all built-in').click();
    await addEntry(editor, 'Projectiles', 'projectile', 'Coconut');
    await enterSetting(editor, 'Radius', '24');
    await enterSetting(editor, 'Colour', '#6b4a2b');
    await editor.button('Hide all built-in').click();
    await editor.button('Close').click();
  });

  await test.step('a level with a goal to deliver and one to protect', async () => {
    await editor.library.getByRole('radio', { name: 'Jade' }).click();
    await editor.dragFromLibrary('Box', [675, 900]);
    await editor.command('goal deliver');
    await editor.drag([705, 940], [995, 1060]);
    await editor.dragFromLibrary('Hermit', [1250, 970]);
    await editor.command('goal protect');
    await editor.click([300, 900]);
    for (const _ of [1, 2]) await editor.button('Add Coconut').click();
    await expectOwnNames();
    await editor.button('Settle').click();
    await expect(editor.status).toContainText('At rest');
  });

  await test.step('the bot proves it', async () => {
    await editor.button('Test Winnable').click();
    await expect(editor.card('Winnable')).toBeVisible({ timeout: 90_000 });
    await expectOwnNames();
    await editor.button('Watch the win').click();
    await expect(editor.card('Level won')).toBeVisible({ timeout: 60_000 });
    await expectOwnNames();
    await editor.button('STOP').click();
    await editor.save();
    expect(saved()).toMatchObject({ version: '1.5', goals: [{ goal: 'deliver' }, { goal: 'protect' }] });
    expect(saved().objects.slice(-4)).toMatchObject([
      { birds: ['coconut', 'coconut'] },
      { material: 'jade' },
      { type: 'area' },
      { kind: 'hermit' },
    ]);
    expect(toppleJson('verify', root).json.levels).toMatchObject([{ ok: true, proof: 'valid' }]);
  });

  await test.step('a player wins the export', async () => {
    await editor.button('Export').click();
    await editor.dialog.getByRole('radio', { name: 'Game' }).click();
    await editor.dialog.getByRole('textbox', { name: 'Name' }).fill('gorge.html');
    await editor.dialog.getByRole('button', { name: 'Export', exact: true }).click();
    await expect(editor.dialog).toContainText('Exported 1 level');
    const game = new GamePage(page);
    await game.open(join(home, 'gorge.html'));
    await game.button(/^Play/).click();
    await game.ready();
    await expect(page.getByRole('list', { name: 'Goals' })).toHaveText(
      /Get Box into the marked area.*Protect Hermit/,
    );
    await expect(game.tips).toContainText('Meet Coconut');
    await expectOwnNames();
    await game.shoot();
    await expect(game.panel('Level won!')).toContainText('1 projectile spared', { timeout: 30_000 });
  });
});
