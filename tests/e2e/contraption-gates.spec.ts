import { behindAWindmill } from '../support/contraption-levels.ts';
import { ball, hang } from '../support/contraptions.ts';
import { ground, levelOf } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

test('Settle and Problems name an overloaded rope, and the loads include it @slow', async ({
  editor,
  openLevel,
  page,
}) => {
  const weight = ball('weight', [700, 600], 40, { mass: 5 });
  await openLevel(levelOf([ground(), weight, hang('rope', weight, [700, 300], { breaks_at: 40 })]));
  await editor.button('Settle').click();
  await expect(editor.card('Not at rest')).toContainText(
    /Rope starts overloaded: it bears up to 6\d N and breaks at 40 N/,
  );
  await editor.press('m');
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText('Rope starts overloaded');

  await editor.press('Shift+L');
  await editor.click([700, 400]);
  await expect(editor.card('Load-bearing')).toContainText('Rope holds up 1 block.');
});

test('Test Winnable says how closely a windmill must be timed @slow', async ({ editor, openLevel, page }) => {
  await openLevel(behindAWindmill());
  await editor.button('Test Winnable').click();
  await expect(editor.card('Winnable')).toContainText(
    /This win needs timing\. The shot must be fired within a window of 0\.\d+ s/,
    { timeout: 100_000 },
  );
  await editor.press('Shift+M');
  await expect(page.getByText('Every shot is fired as the level starts.')).toBeVisible();
});
