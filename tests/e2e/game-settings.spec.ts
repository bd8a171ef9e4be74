import { join } from 'node:path';
import { expectAccessible } from '../support/axe.ts';
import { jsonOf, put } from '../support/files.ts';
import { addEntry, enterSetting, settingsField } from '../support/game-settings-page.ts';
import { block, ground, levelOf, pig, sling } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

const yard = (material = 'wood') =>
  levelOf([
    ground(),
    sling(['red']),
    block('box', [1000, 950], [100, 100], material),
    pig('pig', [1400, 980]),
  ]);

test('a cast is made in Game settings, tried on the range and used in a level @slow', async ({
  editor,
  openLevel,
  page,
}) => {
  const { root, savedObject } = await openLevel(yard());
  const tuning = () => jsonOf(join(root, 'tuning.json'));
  const result = editor.dialog.getByRole('status', { name: 'Result' });
  await editor.press('Mod+,');

  await test.step('the range answers each change, and Ctrl+Z takes it back', async () => {
    await addEntry(editor, 'Materials', 'material', 'Old bone');
    await expect(result).toContainText('destroyed by one shot');
    await enterSetting(editor, 'Hit points', '100');
    await expect(result).toContainText('such shots');
    await enterSetting(editor, 'Colour', 'e8e0c8');
    await enterSetting(editor, 'Bounce', '2');
    await expect(editor.dialog).toContainText('The most is 1.');
    await expectAccessible(page, 'Materials', '[role=dialog]');
    await editor.press('Mod+Z');
    await expect
      .poll(() => tuning().materials)
      .toEqual({ old_bone: { like: 'wood', name: 'Old bone', hit_points: 100 } });
    await editor.button('Hide all built-in').click();
  });

  await test.step('a drag aims the range', async () => {
    const { x, y } = (await editor.dialog.getByRole('application').boundingBox())!;
    await page.mouse.move(x + 200, y + 100);
    await page.mouse.down();
    await page.mouse.move(x + 200, y + 150, { steps: 2 });
    await page.mouse.up();
    await expect(result).toContainText('is not hit');
  });

  await test.step('a target takes a shape, and a projectile only its ability’s numbers', async () => {
    await addEntry(editor, 'Targets', 'target', 'Goblin');
    await editor.dialog.getByRole('combobox', { name: 'Shape' }).selectOption({ label: 'Post' });
    await expect(settingsField(editor, 'Width')).toBeHidden();
    await addEntry(editor, 'Projectiles', 'projectile', 'Keg');
    const ability = editor.dialog.getByRole('combobox', { name: 'Ability' });
    await ability.selectOption('split');
    await enterSetting(editor, 'Splits into', '5');
    await ability.selectOption('explode');
    await enterSetting(editor, 'Blast radius', '300');
    await expect
      .poll(() => tuning().birds)
      .toEqual({ keg: { like: 'red', name: 'Keg', ability: 'explode', blast_radius: 300 } });
    await editor.button('Close').click();
  });

  await test.step('the library and the Inspector offer them', async () => {
    await expect(editor.library.getByRole('radio')).toHaveText(['Old bone']);
    await expect(editor.library.getByRole('button', { name: 'Goblin' })).toBeAttached();
    await editor.click([1400, 980]);
    await editor.inspector.getByRole('radio', { name: 'Goblin' }).click();
    await editor.save();
    expect(savedObject('pig')).toMatchObject({ kind: 'goblin', position: [1400, 940] });
  });

  await test.step('a new key and a deletion mend the level', async () => {
    await editor.button('Tune “Goblin” in Game settings').click();
    await enterSetting(editor, 'Key', 'orc');
    await expect.poll(() => savedObject('pig').kind).toBe('orc');
    await expect(editor.dialog.getByRole('radio', { name: 'Goblin' })).toBeChecked();
    await editor.button('Delete').click();
    await expect(editor.dialog.getByRole('list', { name: 'Uses' })).toHaveText('level');
    await editor.button('Replace and delete').click();
    await expect.poll(() => savedObject('pig').kind).toBeUndefined();
    await editor.press('Mod+Z');
    await expect.poll(() => savedObject('pig').kind).toBe('orc');
    await expect(editor.dialog.getByRole('radio', { name: 'Goblin' })).toBeChecked();
  });
});

test('Game settings follows the file, and names the proofs that it has made stale @slow', async ({
  editor,
  launch,
  home,
  page,
}) => {
  await launch();
  const tuning = join(home, '.topple/projects/first-steps/tuning.json');
  const proofs = editor.dialog.getByRole('status', { name: 'Proofs' });
  await expect(editor.status).toContainText('Winnable');
  await editor.button('Game settings').click();
  put(tuning, '{"launch": ');
  await expect(editor.dialog.getByRole('alert')).toContainText('tuning.json:1');
  put(tuning, '{"note": "theirs"}');
  await enterSetting(editor, 'Name', 'Hills');
  await enterSetting(editor, 'Launch speed', '1500');
  await expect(proofs).toContainText('3 proofs stale');
  expect(jsonOf(tuning)).toEqual({ version: '1.0', note: 'theirs', launch: { speed: 1500 } });
  await editor.button('Reset launch speed to 1700').click();
  await expect(proofs).not.toContainText('stale');
  await editor.press('Escape');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Hills');
  await expect(editor.status).toContainText('Winnable');
});

test('a level that names an undefined material gets no verdict until it is mended @slow', async ({
  editor,
  openLevel,
  page,
}) => {
  const { savedObject } = await openLevel(yard('stoen'));
  await expect(editor.status).toContainText('Cannot be checked');
  await editor.button('Test Winnable').click();
  await expect(page.getByText('Test Winnable did not start')).toBeVisible();
  await editor.button('Problems: 1').click();
  await editor.button('Define it').click();
  await expect(editor.dialog.getByRole('radio', { name: 'Stoen' })).toBeChecked();
  await editor.press('Mod+Z');
  await editor.button('Close').click();
  await editor.button('Replace…').click();
  await editor.dialog.getByRole('combobox').selectOption('stone');
  await editor.button('Replace').click();
  await expect(editor.status).toContainText('At rest');
  await expect.poll(() => savedObject('box').material).toBe('stone');
});
