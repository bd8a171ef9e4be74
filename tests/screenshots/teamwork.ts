import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { CAMPAIGN, loadCampaign } from '../support/campaign.ts';
import { jsonOf, put, scratchFolder } from '../support/files.ts';
import { dropFiles, scriptedGames, scriptedLevel, scriptedPlaytest } from '../support/playtests.ts';
import { inStudio } from './photograph.ts';

const PLAYERS = 6;

export async function photographTeamwork() {
  const root = join(scratchFolder(), 'campaign');
  cpSync(CAMPAIGN, root, { recursive: true });
  const levels = (await loadCampaign())[0]!.levels.slice(0, 9);
  const files = Array.from({ length: PLAYERS }, (_, player) => {
    const played = levels.slice(0, 9 - player / 2).map((level, place) =>
      scriptedLevel(level, scriptedGames(level, 9 * player + place, (player + place) % 4, 1), {
        rating: 3 + ((player + place) % 3),
        ...(player === 0 && { comment: 'A scripted comment, where a player’s would be.' }),
      }),
    );
    const playtest = scriptedPlaytest(jsonOf(join(root, 'levels.json')).id, `Player ${player + 1}`, played);
    return put(join(scratchFolder(), `${player}.playtest`), JSON.stringify(playtest));
  });
  await inStudio(async (editor, capture) => {
    const { page } = editor;
    await dropFiles(page, files);
    await page.getByRole('table').getByRole('button', { name: levels[5]!.scene.name }).click();
    await page.waitForTimeout(5000);
    await capture('playtests');

    await editor.press('Mod+Shift+F');
    await page.getByRole('combobox', { name: 'What to find' }).selectOption({ label: 'Ice' });
    await page.getByRole('list', { name: 'Found' }).getByRole('button').nth(3).click();
    await page.getByRole('combobox', { name: 'Replace with' }).selectOption({ label: 'Stone' });
    await editor.button('Replace…').click();
    await editor.dialog.getByRole('listitem').nth(3).getByRole('button').click();
    await capture('replace');
  }, root);
}
