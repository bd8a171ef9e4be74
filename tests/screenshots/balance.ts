import { inStudio } from './photograph.ts';

export function photographBalance() {
  return inStudio(async (editor, capture) => {
    const { page, dialog } = editor;
    await editor.button('Welcome screen').click();
    await dialog.getByRole('button', { name: /^Siege of the Sty/ }).click();
    await editor.levels.getByText('Toll to pay').click();
    await editor.press('Shift+O');

    const chart = page.getByRole('img', { name: 'Difficulty curve' });
    await chart.locator('circle').nth(62).waitFor();
    await editor.button('Draw').click();
    const { x, y, width, height } = (await chart.boundingBox())!;
    for (const episode of [0, 1, 2]) {
      const move = (along: number, difficulty: number) =>
        page.mouse.move(x + (width * (episode + along)) / 3, y + height * (1 - difficulty / 10));
      await move(0.02, 3 + episode / 2);
      await page.mouse.down();
      await move(0.98, 7 + episode / 2);
      await page.mouse.up();
      await page.waitForTimeout(500);
    }
    await editor.button('Done').click();

    await editor.button('Balance').click();
    await dialog.getByRole('radio', { name: 'Harder' }).click();
    await editor.button('Find changes').click();
    await editor.card('Suggestions').getByRole('listitem').last().hover({ timeout: 300_000 });
    await capture('balance', page, { holding: true });
  });
}
