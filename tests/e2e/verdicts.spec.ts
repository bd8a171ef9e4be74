import { loadLevelFile } from '../../src-main/project/resources.ts';
import { fixture } from '../support/files.ts';
import { ground, levelOf, pig, sling, withScene } from '../support/levels.ts';
import { withProof } from '../support/proofs.ts';
import { rule } from '../support/behaviours.ts';
import { expect, test } from './fixtures.ts';

test('a level that wins by itself is said to, and Watch skips the long wait @slow', async ({
  editor,
  openLevel,
}) => {
  const level = await loadLevelFile(fixture('cases/wins-alone-timer.scene'));
  await openLevel(
    withScene(level, { rules: [rule({ on: 'timer', seconds: 120 }, level.scene.rules[0]!.then)] }),
  );
  await expect(editor.status).toContainText('Wins by itself');
  await editor.button('Settle').click();
  await expect(editor.card('Parts move by design')).toContainText('Anvil');
  await editor.button('Test Winnable').click();
  await expect(editor.card('Wins by itself')).toBeVisible();
  await editor.card('Wins by itself').getByRole('button', { name: 'Watch' }).click();
  await expect(editor.card('Level won')).toContainText('By itself', { timeout: 90_000 });
});

test('typed stars are checked, outlast Test Winnable, and can be given up @slow', async ({
  editor,
  openLevel,
}) => {
  const range = levelOf([ground(), sling(['red', 'red']), pig('pig', [1000, 960], 'large')]);
  const { saved } = await openLevel(await withProof(range));
  await expect(editor.status).toContainText('Winnable');
  await editor.button('Type stars').click();
  await editor.field('Score for two stars').fill('9000');
  await editor.field('Score for three stars').fill('90000');
  await editor.press('Enter');
  await expect(editor.inspector).toContainText('cannot be reached');
  await editor.button('Test Winnable').click();
  await expect(editor.card('Winnable')).toContainText('Your typed stars are kept', { timeout: 90_000 });
  await editor.save();
  expect(saved()).toMatchObject({ version: '1.5', stars: [5000, 9000, 90_000], stars_by: 'designer' });

  await editor.inspector.getByRole('button', { name: 'Use measured stars' }).click();
  await expect(editor.button('Type stars')).toBeVisible();
  await editor.save();
  expect(saved()).toMatchObject({ version: '1.4', stars: [5000, 10_000, 15_000] });
});
