import { join } from 'node:path';
import { toppleJson } from '../support/cli.ts';
import { GamePage } from '../support/game-page.ts';
import { block, ground, levelOf, sling } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

test('a plank is pinned with a click, and its hinge is set up in the Inspector', async ({
  editor,
  openLevel,
}) => {
  const { saved } = await openLevel(levelOf([ground(), block('plank', [1200, 700], [600, 40])]));
  await editor.button('Add a hinge').click();
  await editor.click([1205, 703]);
  await expect(editor.inspector.getByRole('combobox', { name: 'Second end' })).toHaveValue('world');
  await editor.inspector.getByRole('switch', { name: 'Limited' }).click();
  await editor.type('Upper limit', '45');
  await editor.inspector.getByRole('switch', { name: 'Driven' }).click();
  await editor.type('Breaks at', '500');

  await editor.drag([1000, 700], [1000, 400]);
  await editor.inspector.getByRole('button', { name: 'Hinge to the world', exact: true }).click();
  await expect(editor.field('Y')).toHaveValue('400');
  await editor.save();
  expect(saved().objects.at(-1)).toMatchObject({
    kind: 'hinge',
    a: 'plank',
    anchor_b: [1200, 400],
    limits: [-30, 45],
    motor: { speed: 90 },
    breaks_at: 500,
  });
});

test('a designer builds a wrecking ball with the mouse, and settles, proves, exports and plays it @slow', async ({
  editor,
  openLevel,
  page,
  home,
}) => {
  const { file, saved } = await openLevel(levelOf([ground(), sling(['red', 'red'])], { size: [1500, 1080] }));

  await test.step('hang a ball on a chain, beside a pig on a post', async () => {
    await editor.dragFromLibrary('Ball', [640, 880]);
    await editor.type('Width', '80');
    await editor.inspector.getByRole('radio', { name: 'Metal' }).click();
    await editor.library.getByRole('button', { name: 'Chain', exact: true }).click();
    await editor.drag([640, 880], [700, 500]);
    await expect(editor.inspector.getByRole('heading', { name: 'Chain' })).toBeVisible();
    await editor.dragFromLibrary('Post', [820, 940]);
    await editor.dragFromLibrary('Small pig', [820, 860]);
    await expect(editor.status).toContainText('Not at rest');
  });

  await test.step('Settle hangs it plumb', async () => {
    await editor.button('Settle').click();
    await expect(editor.card('Settled')).toBeVisible();
    await expect(editor.status).toContainText('At rest');
    await editor.click([700, 890]);
    expect(Math.abs(Number(await editor.field('X').inputValue()) - 700)).toBeLessThan(2);
  });

  await test.step('prove and save', async () => {
    await editor.button('Test Winnable').click();
    await expect(editor.card('Winnable')).toBeVisible({ timeout: 60_000 });
    await editor.save();
    expect(saved().version).toBe('1.5');
    expect(toppleJson('validate', file).status).toBe(0);
  });

  await test.step('export the game, and win it by hitting the ball', async () => {
    await editor.button('Export').click();
    await editor.dialog.getByRole('radio', { name: 'Game' }).click();
    await editor.dialog.getByRole('button', { name: 'Export', exact: true }).click();
    await expect(editor.dialog).toContainText('Exported 1 level');
    const game = new GamePage(page);
    await game.open(join(home, 'Test pack.html'));
    await game.button(/^Play/).click();
    await game.shoot();
    await expect(page.getByRole('img', { name: 'Pigs left: 0' })).toBeVisible();
    await expect(page.getByRole('img', { name: /of 3 stars/ })).toBeVisible({ timeout: 60_000 });
  });
});
