import { GamePage } from '../support/game-page.ts';
import { inStudio } from './photograph.ts';

/** The dialogs and the player, with the campaign behind them. */
export function photographDialogs() {
  return inStudio(async (editor, capture) => {
    const { page, dialog } = editor;

    await editor.button('Welcome screen').click();
    const campaign = dialog.getByRole('button', { name: /^Siege of the Sty/ });
    await campaign.waitFor();
    await capture('welcome', dialog);
    await campaign.click();
    await editor.levels.getByRole('heading', { level: 3 }).first().waitFor();

    await editor.command('artwork');
    await capture('artwork', dialog);
    await editor.press('Escape');

    await editor.library.getByRole('button', { name: 'Bench', exact: true }).dblclick();
    await capture('prop-editor', dialog);
    await editor.press('Escape');

    await editor.command('generate a level');
    await dialog.getByRole('radio', { name: 'Easy' }).click();
    await dialog.getByRole('textbox', { name: 'Seed' }).fill('2');
    await editor.press('Enter');
    await editor.button('Generate more').waitFor({ timeout: 300_000 });
    await capture('generate', dialog);
    await editor.press('Escape');

    const game = new GamePage(page);
    await editor.button('Play pack').click();
    await game.tile('Frost and Fuse').click();
    await game.tile('Powder magazine').click();
    await game.ready();
    await capture('player');
  });
}
