// Takes the manual's pictures of the welcome screen, the Artwork dialog and the generator.
import { join } from 'node:path';
import { withEditor } from '../bench/browser.ts';
import { removeScratch, ROOT } from './files.ts';

await withEditor(async (editor) => {
  const { page, dialog } = editor;
  await page.emulateMedia({ colorScheme: 'dark' });
  const capture = async (name: string) => {
    await page.mouse.move(0, 0);
    await page.waitForTimeout(1000);
    await dialog.screenshot({ path: join(ROOT, 'docs/images', `${name}.png`) });
  };

  await editor.button('Welcome screen').click();
  const campaign = dialog.getByRole('button', { name: /episodes$/ });
  await campaign.waitFor();
  await capture('welcome');
  await campaign.click();
  await editor.levels.getByRole('heading', { level: 3 }).first().waitFor();

  await editor.command('artwork');
  await capture('artwork');
  await editor.press('Escape');

  await editor.command('generate a level');
  await dialog.getByRole('radio', { name: 'Easy' }).click();
  await dialog.getByRole('textbox', { name: 'Seed' }).fill('2');
  await editor.press('Enter');
  await editor.button('Generate more').waitFor({ timeout: 300_000 });
  await capture('generate');
});
removeScratch();
