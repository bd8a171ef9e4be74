import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { toppleJson } from '../support/cli.ts';
import { fixture, put, putProject, textOf } from '../support/files.ts';
import { block, ground, hut, levelOf, sealedPig, sling, tower } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

test('Settle shows what moved, is one undo step, and changes nothing the second time @slow', async ({
  editor,
  openLevel,
}) => {
  const { file } = await openLevel(levelOf([ground(), block('box', [1000, 500], [100, 100])]));
  const bare = await editor.picture('overlay');
  await editor.button('Settle').click();
  await expect(editor.card('Settled')).toContainText('1 object moved, by up to 450 units');
  expect(await editor.picture('overlay')).not.toBe(bare);
  await editor.save();
  const settled = textOf(file);

  await editor.button('Settle').click();
  await expect(editor.card('Already at rest')).toBeVisible();
  await editor.save();
  expect(textOf(file)).toBe(settled);
  await editor.press('Mod+Z');
  await expect(editor.button('Undo')).toBeDisabled();
  await expect(editor.status).toContainText('Not at rest');
});

test('Settle points out what falls out of the world @slow', async ({ editor, openLevel }) => {
  await openLevel(levelOf([block('box', [1000, 500], [100, 100])]));
  await editor.button('Settle').click();
  await expect(editor.card('Not at rest')).toContainText('fall out of the world');
  await editor.button('Select it').click();
  await expect(editor.field('Y')).toHaveValue('500');
});

test('a move makes the proof stale, wobble does not, and undo mends it', async ({ editor, launch }) => {
  await launch();
  await expect(editor.status).toContainText('Winnable');
  await editor.click([1290, 930]);
  await editor.press('ArrowLeft');
  await expect(editor.status).toContainText('Proof is stale');
  await editor.press('Mod+Z');
  await expect(editor.status).toContainText('Winnable');

  // Coming back from stale shows that the level was checked again with Wobble on.
  await editor.press('ArrowLeft');
  await editor.inspector.getByRole('switch', { name: 'Wobble' }).click();
  await expect(editor.status).toContainText('Proof is stale');
  await editor.stage.press('ArrowRight');
  await expect(editor.status).toContainText('Winnable');
});

test('the bot finds the same proof in Chromium and in Node, with one worker or two, with wobble on or off @slow', async ({
  editor,
  launch,
}) => {
  const root = putProject({ level: levelOf([]) });
  const source = textOf(fixture('samples/first-tower.scene'));
  const file = put(join(root, 'levels/level.scene'), source);
  await launch(root);
  await editor.button('Test Winnable').click();
  await expect(editor.card('Winnable')).toBeVisible({ timeout: 90_000 });
  await editor.save();
  const { shots, score, hash } = JSON.parse(textOf(file)).proof;

  const allOn = put(
    join(root, 'on.scene'),
    source.replaceAll('"wobble_on_impact": false', '"wobble_on_impact": true'),
  );
  const allOff = put(
    join(root, 'off.scene'),
    source.replaceAll('"wobble_on_impact": true', '"wobble_on_impact": false'),
  );
  expect(toppleJson('solve', allOn, '--workers', '1').json).toMatchObject({ shots, score, hash });
  expect(toppleJson('solve', allOff, '--workers', '2').json).toMatchObject({ shots, score, hash });
});

test('a long search shows progress, leaves the editor usable, and stops on Cancel or on an edit @slow', async ({
  editor,
  openLevel,
  page,
}) => {
  await openLevel(
    levelOf([ground(), sling(['red', 'red']), ...sealedPig(2000), ...tower(15, 'metal', 1800)]),
  );
  await editor.button('Test Winnable').click();
  await expect(editor.card('Test Winnable')).toContainText(/Tried \d+ shots/);
  await editor.click([1800, 980]);
  await expect(editor.field('X')).toHaveValue('1800');
  await editor.button('Cancel').click();
  await expect(editor.card('Test Winnable')).toBeHidden();

  await editor.button('Test Winnable').click();
  await editor.press('Delete');
  await expect(page.getByText('Test Winnable stopped, because the level changed.')).toBeVisible();
});

test('with no win found, the best attempt can be watched; with no pigs, it says so @slow', async ({
  editor,
  openLevel,
}) => {
  await openLevel(levelOf([ground(), sling(['red']), ...sealedPig(1000)]));
  await editor.button('Test Winnable').click();
  await expect(editor.card('No win found in 1000 shots')).toBeVisible({ timeout: 90_000 });
  await editor.button('Watch the best attempt').click();
  await expect(editor.card('Level lost')).toBeVisible({ timeout: 30_000 });
  await editor.button('STOP').click();
  await editor.click([1000, 980]);
  await editor.press('Delete');
  await editor.button('Test Winnable').click();
  await expect(editor.card('Nothing to win yet')).toContainText('no pigs');
});

test('the export gate names the failing level and writes nothing, until it is mended @slow', async ({
  editor,
  launch,
  home,
}) => {
  await launch(
    putProject({
      sound: levelOf([ground(), sling(['red', 'red']), ...hut()]),
      floating: levelOf([ground(), block('box', [900, 500], [40, 40])]),
    }),
  );
  const zip = join(home, 'Test pack export.zip');
  await editor.button('Export').click();
  await editor.dialog.getByRole('radio', { name: 'Zip file' }).click();
  await editor.dialog.getByRole('button', { name: 'Export', exact: true }).click();
  await expect(editor.dialog).toContainText('1 level must be mended first');
  expect(existsSync(zip)).toBe(false);

  await editor.dialog.getByRole('button', { name: /floating.*not at rest/ }).click();
  await expect(editor.field('Name')).toHaveValue('floating');
  await editor.button('Settle').click();
  await expect(editor.card('Settled')).toBeVisible();
  await editor.press('Mod+E');
  await editor.button('Save and export').click();
  await expect(editor.dialog).toContainText('Exported 2 levels');
  expect(existsSync(zip)).toBe(true);
});
