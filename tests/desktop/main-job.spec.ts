import { expect, test } from './fixtures.ts';

test('the desktop application opens the sample and settles it', async ({ launch, display }) => {
  const editor = await launch();
  await display.waitForActive(/Topple/);
  await expect(editor.levels.getByRole('listitem')).toHaveCount(3);
  await editor.chooseNative('Level', 'Settle');
  await expect(editor.card('Already at rest')).toBeVisible();
});
