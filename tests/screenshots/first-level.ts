import { GamePage } from '../support/game-page.ts';
import { inStudio } from './photograph.ts';

/** Does what docs/guide/first-level.md says, step by step. */
export function photographFirstLevel() {
  return inStudio(async (editor, capture) => {
    const { page, dialog } = editor;
    const stage = page.getByRole('main');

    await editor.button('New level').click();
    await page.keyboard.type('My tower');
    await editor.press('Enter');
    await editor.zoomAt([1700, 1040], 4);
    await editor.dragFromLibrary('Post', [1541, 937]);
    await editor.dragFromLibrary('Post', [1679, 943]);
    await editor.dragFromLibrary('Plank', [1611, 868]);
    await editor.dragFromLibrary('Medium pig', [1610, 968]);
    await editor.dragFromLibrary('Box', [1610, 700]);
    await editor.inspector.getByRole('switch', { name: 'Wobble' }).click();
    await editor.status.getByText('Not at rest').waitFor();
    await capture('first-level-build');

    await editor.button('Settle').click();
    await editor.card('Settled').waitFor();
    await capture('first-level-settle');

    await editor.press('Escape');
    await editor.button('PLAY').click();
    await editor.figure('Pigs').waitFor();
    await editor.draw([300, 850], 22, 0.9);
    await editor.nextFrame();
    await capture('first-level-play', stage, { holding: true });
    await page.mouse.up();
    await editor.button('STOP').click();

    await editor.press('f');
    await editor.button('Test Winnable').click();
    await editor.card('Winnable').getByText('Difficulty').waitFor();
    await capture('first-level-winnable');

    await editor.save();
    await editor.button('Export').click();
    await dialog.getByRole('radio', { name: 'Players' }).click();
    // For the picture alone, in place of a scratch folder's name.
    await dialog
      .getByRole('textbox', { name: 'Folder' })
      .evaluate((input: HTMLInputElement) => (input.value = '/home/you/Games'));
    await capture('first-level-export', dialog);
    await dialog.getByRole('button', { name: 'Export', exact: true }).click();
    await dialog.getByText('Exported 4 levels').waitFor();
    await editor.press('Escape');

    await editor.button('Play pack').click();
    await new GamePage(page).button('Play').waitFor();
  });
}
