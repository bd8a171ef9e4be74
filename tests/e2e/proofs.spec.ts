import { loadLevelFile } from '../../src-main/project/resources.ts';
import { expectAccessible } from '../support/axe.ts';
import { fixture } from '../support/files.ts';
import { ground, levelOf, pig, sling, withScene } from '../support/levels.ts';
import { expect, test } from './fixtures.ts';

test("a designer's proof that depends on the pause is shown to lose, and replaced only when asked @slow", async ({
  editor,
  openLevel,
  page,
}) => {
  const thinIce = await loadLevelFile(fixture('frozen-projects/campaign/levels/thin-ice.scene'));
  await openLevel(withScene(thinIce, { proof: { ...thinIce.scene.proof!, by: 'designer' } }));
  await editor.button('Test Winnable').click();
  const card = editor.card('Winnable');
  await expect(card).toContainText('lose after a pause of 0.25 s', { timeout: 100_000 });
  await expect(card).toContainText('Forgiveness', { timeout: 60_000 });
  await expectAccessible(page, 'the notes on a win', '.cards');
  await editor.button('Replace my proof').click();
  await expect(card).not.toContainText('The pause matters');
});

test("the shot map's win is offered as the proof, until the level has one with one bird @slow", async ({
  editor,
  openLevel,
  page,
}) => {
  await openLevel(levelOf([ground(), sling(['red', 'red']), pig('pig', [900, 980])]));
  await page.setViewportSize({ width: 1280, height: 720 });
  await editor.press('Shift+M');
  await editor.button('Try it as the proof').click();
  await expect(editor.card('Winnable')).toContainText('One bird of 2 is enough', { timeout: 60_000 });
  await expect(editor.button('Try it as the proof')).toBeHidden();

  await test.step('the card lies beside the stage, and the inspector does not repeat it', async () => {
    const card = editor.card('Winnable');
    const gap = async () => {
      const [stage, box] = [await editor.stage.boundingBox(), await card.boundingBox()];
      return box!.x - (stage!.x + stage!.width);
    };
    expect(await gap()).toBeGreaterThanOrEqual(0);
    await expect(editor.button('Watch the win')).toBeInViewport({ ratio: 1 });
    await expect(editor.inspector).not.toContainText('Any win');
    await editor.press('Mod+I');
    await expect(editor.button('Inspector')).toHaveAttribute('aria-pressed', 'false');
    await expect.poll(gap).toBeGreaterThanOrEqual(0);
    await expect(editor.button('Watch the win')).toBeInViewport({ ratio: 1 });
    await editor.press('Mod+I');
    await card.getByRole('button', { name: 'Dismiss' }).click();
    await expect(editor.inspector).toContainText('Any win');
  });
});
