import { join } from 'node:path';
import { toppleJson } from '../support/cli.ts';
import { putProject } from '../support/files.ts';
import { GamePage, sittingPig } from '../support/game-page.ts';
import { withObject } from '../support/levels.ts';
import { errand } from '../support/orders.ts';
import { withProof } from '../support/proofs.ts';
import { expect, test } from './fixtures.ts';

const exportGame = (root: string, home: string): string =>
  toppleJson('export', root, '--out', join(home, 'game'), '--format', 'html').json.files[0];

test('a designer proves a level with an order, and a player wins it with the keys @slow', async ({
  editor,
  openLevel,
  home,
  page,
}) => {
  const { root, saved } = await openLevel(withObject(errand(), 'man', { takes_orders: undefined }));
  await editor.click([700, 920]);
  await editor.inspector.getByRole('switch', { name: 'Takes orders' }).click();
  await editor.button('Test Winnable').click();
  await expect(editor.card(/No win found/)).toContainText('The bot gives no orders');
  await editor.button('PLAY').click();
  await expect(page.getByText(/^Only orders are left/)).toBeVisible();
  await editor.click([1300, 950], 'Shift');
  await editor.button('Keep as proof').click();
  await expect(editor.status.getByText('Winnable')).toBeVisible();
  await editor.save();
  expect(saved()).toMatchObject({ version: '1.5', proof: { shots: [], orders: [{ do: 'run_to' }] } });
  await editor.leave();

  const game = new GamePage(page);
  await game.open(exportGame(root, home));
  await game.button('Play').click();
  await expect(game.button('Select')).toHaveAttribute('aria-pressed', 'true');
  await game.expectAccessible('orders');
  for (let step = 0; step < 15; step++) await page.keyboard.press('l');
  await page.keyboard.press('Shift+K');
  await expect(game.panel('Level won!')).toBeVisible();
  await game.button('Watch a solution').click();
  await expect(game.panel('That is one way')).toHaveAttribute('data-hash', saved().proof.hash, {
    timeout: 15_000,
  });
  await page.evaluate(() => localStorage.clear());
});

test('the wheel, the keys and two fingers look around, and fire nothing @slow', async ({ home, page }) => {
  const game = new GamePage(page);
  await game.open(exportGame(putProject({ only: await withProof(sittingPig()) }), home));
  await game.button('Play').click();
  await game.ready();
  const devtools = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...xs: number[]) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 400, id })) });
  const pinch = async () => {
    await touch('touchStart', 600);
    await touch('touchMove', 500);
    await touch('touchStart', 500, 700);
    await touch('touchMove', 300, 900);
    await touch('touchEnd');
  };
  await page.mouse.move(600, 400);
  for (const look of [() => page.mouse.wheel(0, -100), () => page.keyboard.press('+'), pinch]) {
    await look();
    await game.button('Whole level').click();
    await expect(game.button('Whole level')).toBeHidden();
    await page.mouse.move(600, 400);
  }
  await expect(page.getByRole('img', { name: 'Birds left: 2' })).toBeVisible();
  await page.keyboard.press('e');
  await game.shoot();
  await expect(game.panel('Level won!')).toBeVisible();
  await page.evaluate(() => localStorage.clear());
});
