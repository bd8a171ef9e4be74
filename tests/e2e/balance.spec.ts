import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { loadPhysics } from '../../src-shared/sim/run.ts';
import { toppleJson } from '../support/cli.ts';
import { jsonOf, ROOT, textOf } from '../support/files.ts';
import { provedHut } from '../support/proved.ts';
import { expect, test } from './fixtures.ts';

test.use({ liveVerdict: true });
test.beforeAll(loadPhysics);

const LONG = { timeout: 90_000 };

test('a block is moved, the verdict returns with no click, and saving keeps its proof', async ({
  editor,
  openLevel,
}) => {
  const { root } = await openLevel(await provedHut());
  await expect(editor.status).toContainText(/Winnable · \d\.\d/, LONG);
  await expect(editor.button('Undo')).toBeDisabled();
  await editor.button('Snap').click();
  await editor.drag([1140, 940], [1162, 940]);
  await expect(editor.status).toContainText(/Winnable · \d\.\d → \d\.\d/, LONG);
  await expect(editor.status).not.toContainText('stale');
  await editor.save();
  expect(toppleJson('verify', root).json.levels).toMatchObject([{ ok: true, proof: 'valid' }]);

  await editor.command('live verdict');
  await editor.press('Mod+Z');
  await editor.drag([1260, 940], [1238, 940]);
  await expect(editor.status).toContainText('Proof is stale');
});

test('Balance shows ghosts, and a suggestion is applied and undone @slow', async ({ editor, openLevel }) => {
  const { root, file } = await openLevel(await provedHut());
  const original = textOf(file);
  await editor.button('Balance').click();
  await editor.dialog.getByRole('radio', { name: 'Harder' }).click();
  await editor.button('Find changes').click();
  await editor.card('Balance').getByRole('button', { name: 'Cancel' }).click();
  await expect(editor.card('Balance')).toBeHidden();

  await editor.command('balance');
  await editor.dialog.getByRole('radio', { name: 'A given difficulty' }).click();
  await editor.dialog.getByRole('textbox', { name: 'Difficulty' }).fill('5.5');
  await editor.press('Enter');
  const card = editor.card('Suggestions');
  await expect(card).toContainText('to 5.5', LONG);
  const ghostOfFirst = await editor.picture('overlay');
  await card.getByRole('listitem').nth(1).hover();
  await expect.poll(() => editor.picture('overlay')).not.toEqual(ghostOfFirst);

  const difficulty = await card.getByRole('listitem').nth(1).locator('strong').first().textContent();
  await editor.button('Apply suggestion 2').click();
  await expect(editor.status).toContainText(new RegExp(`At rest.*Winnable · .*${difficulty}`));
  await editor.save();
  expect(toppleJson('verify', root).json.levels).toMatchObject([{ ok: true, proof: 'valid' }]);
  await editor.press('Mod+Z');
  await expect(card).toBeVisible();
  await editor.save();
  expect(textOf(file)).toBe(original);
});

test('a pack opens with its curve; one is drawn, and levels are reordered and balanced to it @slow', async ({
  editor,
  launch,
  home,
  page,
}) => {
  const root = join(home, 'pack');
  cpSync(join(ROOT, 'content/samples/first-steps'), root, { recursive: true });
  const episode = () => jsonOf(join(root, 'levels.json')).episodes[0];
  const order = episode().levels;
  await launch(root);
  await editor.press('Shift+O');
  const chart = page.getByRole('img', { name: 'Difficulty curve' });
  await expect(chart.locator('circle')).toHaveCount(order.length);

  await editor.button('Draw').click();
  const { x, y, width, height } = (await chart.boundingBox())!;
  await page.mouse.move(x + width * 0.2, y + height * 0.1);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.9, y + height * 0.7);
  await page.mouse.up();
  await expect.poll(() => episode().curve).toHaveLength(order.length);
  expect(episode().curve).toEqual(episode().curve.toSorted((a: number, b: number) => b - a));
  await editor.button('Done').click();
  await expect(page.getByText(/off the curve/)).toBeVisible();

  await editor.button('Propose an order').click();
  await editor.button('Reorder').click();
  await expect.poll(() => episode().levels).not.toEqual(order);
  await editor.button('Undo').click();
  await expect.poll(() => episode().levels).toEqual(order);

  await page
    .getByRole('button', { name: /^Balance .* to \d/ })
    .first()
    .click();
  await expect(editor.card('Suggestions')).toBeVisible(LONG);
});
