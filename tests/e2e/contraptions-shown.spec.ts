import { ball, hang, zone } from '../support/contraptions.ts';
import { ground, levelOf, sling } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

test("PLAY gives a clicked rope's load, says when it is cut, and keeps water moving", async ({
  editor,
  openLevel,
}) => {
  const weight = ball('weight', [700, 940], 20, { mass: 10 });
  const rope = hang('rope', weight, [700, 500], { cuttable: true, breaks_at: 400 });
  await openLevel(
    levelOf([ground(), sling(['red']), weight, rope, zone('pond', [1800, 950], [300, 100], { water: {} })]),
  );
  await editor.press('Mod+Enter');
  await expect(editor.figure('Birds')).toContainText('1');

  await editor.click([700, 700]);
  await expect(editor.inspector.locator('[data-figure="Load"]')).toContainText('120 N');
  await expect(editor.inspector.locator('[data-figure="Breaks at"]')).toContainText('400 N');
  const picture = await editor.picture('world');
  await expect.poll(() => editor.picture('world')).not.toBe(picture);

  await editor.shoot([300, 860], 15, 1);
  await expect(editor.inspector.getByRole('listitem').filter({ hasText: 'Rope was cut' })).toBeVisible();
});
