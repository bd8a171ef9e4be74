import { _electron as electron, expect, test } from '@playwright/test';
import { hasDisplay, installedElectron } from '../../build/electron-runtime.ts';
import { EditorPage } from '../support/editor-page.ts';
import { removeScratch, ROOT, scratchFolder } from '../support/files.ts';
import { collectComplaints } from './console-guard.ts';

test.afterAll(removeScratch);

test('the desktop application opens the sample and settles it', async () => {
  const executablePath = installedElectron();
  test.skip(executablePath === null, "Electron's runtime is not installed; `npm start` downloads it.");
  test.skip(!hasDisplay(), 'There is no display.');

  const app = await electron.launch({
    executablePath: executablePath!,
    args: [ROOT],
    env: { ...process.env, TOPPLE_DATA_DIR: scratchFolder() },
  });
  const complaints: string[] = [];
  collectComplaints(app.context(), complaints);
  const editor = new EditorPage(await app.firstWindow());
  await expect(editor.levels.getByRole('listitem')).toHaveCount(3);
  await editor.button('Settle').click();
  await expect(editor.card('Already at rest')).toBeVisible();
  await app.close();
  expect(complaints, 'Errors and warnings in the console').toEqual([]);
});
